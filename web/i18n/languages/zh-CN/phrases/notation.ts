/** The sentences of core/knights/notation/phrases.hpp. */
export default {
  'binary-input': '这不是文本：其中含有控制字符 {character}',
  'long-line': '这一行超过了 {limit} 个字符',
  'stray-character': '{character} 不是有效的格子：请用 0 表示白骑士，1 表示黑骑士，* 表示空位',
  'no-position': '这里没有局面',
  'several-positions': '这里开始了第二个局面；请一次只给一个',
  'row-length': '棋盘第 {row} 行有 {found} 格，应为 {expected} 格',
  'too-many-rows': '棋盘最多 {limit} 行',
  'too-many-columns': '每行最多 {limit} 格',
  'knight-count':
    '棋盘上有 {white} 个白骑士、{black} 个黑骑士和 {empty} 个空位；应为黑白各 12 个和 1 个空位',
  'no-default-goal':
    '棋盘为 {rows} 行 {columns} 列，有 {white} 个白骑士和 {black} 个黑骑士；标准谜题是 5 行 5 列、黑白各 12 个，其他棋盘须给出目标，或黑白数量相同',
  'goal-size': '起始局面为 {rows} 行 {columns} 列，而目标为 {goalRows} 行 {goalColumns} 列',
  'goal-shape': '起始局面与目标形状不同：只有一方有 {square} 格',
  'goal-knights':
    '起始局面有 {white} 个白骑士和 {black} 个黑骑士，而目标分别有 {goalWhite} 个和 {goalBlack} 个',
  'bad-move': '第 {number} 步应写成两个格子，例如 b1-c3',
  'not-a-jump': '第 {number} 步 {move} 不是这个棋盘上的马步',
  'no-knight': '第 {number} 步 {move} 的起点是空位',
  'square-taken': '第 {number} 步 {move} 的落点已有骑士',
  'no-cases': '这里没有数据：应先写组数，再每组写五行',
  'too-many-cases': '一个文件最多 {limit} 组数据',
  'missing-cases': '声明了 {announced} 组数据，只找到 {found} 组',
  'case-rows': '第 {number} 组有 {rows} 行，应为 5 行',
  'empty-last': '棋盘第 {row} 行少一格，已按行末为空位读取',
  'empty-first': '棋盘第 {row} 行少一格，已按行首为空位读取',
  'margin-ignored': '棋盘周围的空格已按留白读取，不算空位',
  'title-skipped': '这一行已作为标题跳过',
  'extra-text': '声明的 {announced} 组数据之后还有内容，已忽略',
};
