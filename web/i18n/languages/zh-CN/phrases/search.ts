/** The sentences of core/knights/search/phrases.hpp. */
export default {
  'white-cut-off':
    '{square} 的白骑士被隔开了：它能到达的格子上有 {knights} 个白骑士，而目标中有 {wanted} 个',
  'black-cut-off':
    '{square} 的黑骑士被隔开了：它能到达的格子上有 {knights} 个黑骑士，而目标中有 {wanted} 个',
  'no-legal-move': '没有骑士可以走动',
  'start-exhausted': '已搜遍全部 {count} 个可达局面，其中没有目标',
  'goal-exhausted': '已搜遍能到达目标的全部 {count} 个局面，其中没有起始局面',
  'dead-ends': '每条路线都已走到尽头，没有一条通向目标',
  'node-budget': '{limit} 个节点的预算已用完',
  'memory-budget': '{limit} MB 的内存预算已用完',
  'out-of-memory': '内存不足',
  'limit-unproved': '没有找到不超过 {limit} 步的解，但这种搜索可能漏掉解',
  'first-side-stuck': '轮到走棋的一方无棋可走，而且不能停一手',
  'count-too-large': '最短解的数目超过了 54 位',
};
