export default {
  copyAnswer: 'Copy my answer',
};
