/** The sentences of core/knights/judge/phrases.hpp. */
export default {
  'case-undecided': '第 {number} 组尚未算出，预算已用完',
  'more-warnings': '另有 {count} 条警告未显示',
};
