/** The sentences of core/knights/solver/phrases.hpp. */
export default {
  'fewer-positions': '恰好需要 {moves} 步的局面只有 {found} 个，不足 {wanted} 个',
  'limit-unproved': '没有找到不超过 {limit} 步的解，但这种搜索可能漏掉解',
  'first-side-stuck': '轮到走棋的一方无棋可走，而且不能停一手',
  'unknown-setting': '没有 {name} 这项设置',
  'missing-setting': '必须给出 {name}',
  'bad-choice': '{name} 必须是 {choices} 之一，不能是 {value}',
  'bad-number': '{name} 必须是 {least} 到 {most} 之间的整数，不能是 {value}',
  'no-patterns': '模式表只适用于恰有一个空位的完整 5×5 棋盘',
  'bound-counts-jumps': '匹配下界数的是跳数，连跳算一步时它可能偏高：请改用 misplaced',
  'white-to-move': '第 {number} 步 {move}：现在轮到白方',
  'black-to-move': '第 {number} 步 {move}：现在轮到黑方',
  'run-returns': '第 {number} 步 {move}：连跳不能回到出发的格子',
  'no-such-distance': '没有需要 {moves} 步的局面：最远的需要 {farthest} 步',
};
