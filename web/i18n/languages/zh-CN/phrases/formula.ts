/** The sentences of core/knights/formula/phrases.hpp. */
export default {
  'unknown-term': '没有 {name} 这一项；可用的项有 {terms}',
  'missing-value': '这里应是数字、项或“(”',
  'missing-operator': '这里应是 +、-、* 或 /，而不是 {found}',
  'open-bracket': '这个“(”没有闭合',
  'spare-bracket': '这个“)”是多余的',
  'formula-character': '公式里不能使用 {character}',
  'bad-call': '{name} 的写法应如 {example}',
  'long-formula': '公式最多 {limit} 个字符',
  'deep-formula': '括号最多嵌套 {limit} 层',
  'division-by-zero': '在局面 {position} 中，这里除以了零',
  'estimate-failed': '公式函数对局面 {position} 没有给出数字',
};
