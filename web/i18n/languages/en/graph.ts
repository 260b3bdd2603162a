export default {
  label: 'Graph of knight moves',
  fold: 'Fold up',
  unfold: 'Unfold',
};
