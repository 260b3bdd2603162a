/** The core's messages, by code. */
import type { Catalogue } from '../../sentence.ts';
import { judgeSentences } from './judge-messages.ts';

const SOURCES = { goal: '目标', moves: '走法', arrows: '箭头', labels: '标签', formula: '公式' };

export const messages = {
  place: ({ source, line, column }) => {
    const parts = [source && SOURCES[source], line && `第 ${line} 行`, column && `第 ${column} 列`];
    return parts.some(Boolean) ? `${parts.filter(Boolean).join('，')}：` : '';
  },
  sentences: {
    // core/knights/notation/phrases.hpp
    'binary-input': '这不是文本：其中含有控制字符 {character}',
    'long-line': '这一行超过了 {limit} 个字符',
    'stray-character': '{character} 不是有效的格子：请用 0 表示白骑士，1 表示黑骑士，* 表示空位',
    'mixed-alphabets':
      '{character} 与其他符号不是同一种写法：请把棋子全部写成数字，或全部写成 W 和 B，或全部写成国际象棋字母',
    'no-pawns': '{character} 是兵；兵的走法不能撤回，所以不支持',
    'third-colour':
      '{character} 可能是第三种颜色，也可能是空位：请用 0、1、2 等表示各种颜色，* 表示空位',
    'file-name': '{name} 像是文件名，不是局面：请给出文件里的文本',
    'one-long-row': '这 {count} 格写在了同一行：请用 / 或换行分开各行',
    'lost-blanks':
      '棋盘第 {row} 行有 {found} 格，应为 {expected} 格；行首或行末的空白可能丢失了，请用 * 写出每个空位',
    'blank-cell': '这里的空白格可能是空位，也可能是缺口：请写上 * 或 x',
    'goal-twice': '这里开始了第二个棋盘，但已经给出了目标；请去掉其中一个',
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
    'needs-goal': '无法由这些棋子推出目标：请给出目标',
    'no-empty-square': '这个 {rows} 行 {columns} 列的棋盘没有空格；请用 * 表示空格',
    'goal-pieces': '起始局面有 {count} 个棋子 {piece}，而目标有 {goalCount} 个',
    'goal-room': '目标少写了 {count} 个棋子，却只有 {free} 个任意格可以容纳它们',
    'not-a-move': '第 {number} 步 {move} 不是该棋子在这个棋盘上的走法',
    'path-blocked': '第 {number} 步 {move} 越过了别的棋子',
    'move-attacks': '第 {number} 步 {move} 之后，有棋子攻击到对方的棋子',
    'digits-as-gaps':
      '这些数字已按 FEN 的空位数读取；如果它们是棋子，请用逗号分开各格，用 / 分开各行',
    'needs-piece': '这些数字可能是滑块，也可能是带编号的骑士：请把 piece 设为 tile 或 knight',
    'needs-sides': '{name} 需要黑白两方：请把棋子写成 0 和 1，或国际象棋字母',
    'needs-position': '带 ? 的目标没有说明有哪些棋子：请同时给出 position',
    'attack-in-position': '不允许互相攻击，但 {from} 的棋子攻击着 {to} 的棋子',
    'piece-cut-off':
      '{square} 的棋子被隔开了：它能到达的格子上有 {pieces} 个同类棋子，而目标中有 {wanted} 个',
    'goal-cut-off':
      '{square} 被隔开了：它所需的那类棋子有 {pieces} 个能到达那里，而目标中有 {wanted} 个',
    'bad-move': '第 {number} 步应写成两个格子，例如 b1-c3',
    'not-a-jump': '第 {number} 步 {move} 不是这个棋盘上的马步',
    'no-knight': '第 {number} 步 {move} 的起点是空位',
    'square-taken': '第 {number} 步 {move} 的落点已有棋子',
    'open-comment': '这条注释缺少右花括号',
    'bad-arrow': '第 {number} 个箭头应写成两个格子，例如 b1-c3',
    'bad-label': '第 {number} 个标签应写成格子、冒号和 1 到 {limit} 个字符，例如 c3:A',
    'no-such-square': '这个棋盘上没有 {square} 格',
    'no-cases': '这里没有数据：应先写组数，再每组写五行',
    'too-many-cases': '一个文件最多 {limit} 组数据',
    'missing-cases': '声明了 {announced} 组数据，只找到 {found} 组',
    'case-rows': '第 {number} 组有 {rows} 行，应为 5 行',
    'empty-last': '棋盘第 {row} 行少一格，已按行末为空位读取',
    'empty-first': '棋盘第 {row} 行少一格，已按行首为空位读取',
    'margin-ignored': '棋盘周围的空格已按留白读取，不算空位',
    'padding-kept': '表格中的空白行或空白列已按空位读取，不算留白',
    'empty-line': '这个空行已跳过；如果它是一行空位，请用 * 写出每一格',
    'two-spacings': '这些空格可能是空位，也可能只是间隔；请用 * 写出每个空位，以免误读',
    'gap-ignored': '这里的间隔已按排版读取，既不算格子，也不算另一个棋盘的开始',
    'dashes-as-row': '这些短横线已按一行空位读取，不算表格的分隔线',
    'rule-skipped': '这一行已作为分隔线跳过；如果它是一行空位，请用 * 写出每一格',
    'bullets-as-squares': '每行开头的 {character} 已按格子读取，而不是项目符号',
    'number-as-row': '这个数字已按一行空位读取，而不是数量或尺寸',
    'two-marks': '{first} 和 {second} 都已按格子读取，而不是标点',
    'goal-assumed':
      '没有给出目标，已按评测题的目标 {standard} 求解；若要黑白互换，请给出目标 {swapped}',
    'no-tab': '每一行应依次写局面、制表符或逗号，以及走法',
    'open-quote': '这个单元格缺少右引号',
    'hole-for-empty': 'x 和 # 表示缺口，所以这个棋盘没有空位；空位请写成 *',
    'ranks-reversed': '这些行是从上往下编号的，而走法中的行号从最下面的 1 数起',
    'start-and-goal': '这段文本含有两个棋盘：第一个已作为起始局面，第二个作为目标',
    'one-board': '已按一个棋盘读取，而不是并列的起始局面和目标；若是两个棋盘，请在中间写上 ->',
    'title-skipped': '这一行已作为标题跳过',
    'extra-text': '声明的 {announced} 组数据之后还有内容，已忽略',
    'not-utf8': '这不是 UTF-8 或 UTF-16 文本：请把文件另存为 UTF-8',

    // core/knights/search/phrases.hpp
    'white-cut-off':
      '{square} 的白骑士被隔开了：它能到达的格子上有 {knights} 个白骑士，而目标中有 {wanted} 个',
    'black-cut-off':
      '{square} 的黑骑士被隔开了：它能到达的格子上有 {knights} 个黑骑士，而目标中有 {wanted} 个',
    'part-full': '{square} 的棋子永远无法走动：它可能到达的格子（{squares}）上都有棋子',
    'dead-end': '{square} 的棋子困在死胡同里（{squares}），而目标要求那里是另一个棋子',
    corridor:
      '{square} 的棋子在通道里（{squares}）无法越过别的棋子，而目标要求它的位置上是另一个棋子',
    bottleneck:
      '{square} 的棋子和它附近的棋子（{squares}）无法在通道里与其余棋子错身，而目标要求那里是别的棋子',
    ring: '{square} 的棋子在一个环上（{squares}），环上棋子的顺序不会改变，而目标中的顺序不同',
    'odd-permutation': '把空位放到同一处后，起始局面与目标相差奇数次对换，而走子只能造成偶数次对换',
    'no-legal-move': '没有棋子可以走动',
    'start-exhausted': '已搜遍全部 {count} 个可达局面，其中没有目标',
    'goal-exhausted': '已搜遍能到达目标的全部 {count} 个局面，其中没有起始局面',
    'dead-ends': '每条路线都已走到尽头，没有一条通向目标',
    'node-budget': '{limit} 个节点的预算已用完',
    'memory-budget': '{limit} MB 的内存预算已用完',
    'out-of-memory': '内存不足',
    'limit-unproved': '没有找到不超过 {limit} 步的解，但这种搜索可能漏掉解',
    'first-side-stuck': '轮到走棋的一方无棋可走，而且不能停一手',
    'count-too-large': '最短解的数目超过了 54 位',
    'part-unsolvable':
      '{square} 所在的这部分棋盘与其余部分之间无法通行，而其中的棋子到不了各自的目标',
    'flow-gave-up': '网络流搜索在这道题上无法继续：请改用 auto',

    // core/knights/solver/phrases.hpp
    'fewer-positions': '恰好需要 {moves} 步的局面只有 {found} 个，不足 {wanted} 个',
    'unknown-setting': '没有 {name} 这项设置',
    'missing-setting': '必须给出 {name}',
    'bad-choice': '{name} 必须是 {choices} 之一，不能是 {value}',
    'bad-number': '{name} 必须是 {least} 到 {most} 之间的整数，不能是 {value}',
    'no-patterns': '这只适用于恰有一个空位、只有两色骑士的完整 5×5 棋盘',
    'bound-counts-jumps': '这个下界数的是跳数，连跳算一步时它可能偏高：请改用 misplaced',
    'white-to-move': '第 {number} 步 {move}：现在轮到白方',
    'black-to-move': '第 {number} 步 {move}：现在轮到黑方',
    'run-returns': '第 {number} 步 {move}：连跳不能回到出发的格子',
    'bad-range': '{name} 中较小的数应写在前面，不能是 {value}',
    'setting-ignored': '{name} 对 {other} 不适用，已被忽略',
    'too-many-to-count': '最短解太多，在默认预算内数不完',
    'none-at-distance': '没有恰好需要 {moves} 步的局面',
    'not-uniform': '局面太多，无法均匀抽取：步数已经证明，但各局面被抽到的机会并不相等',
    'no-such-distance': '没有需要 {moves} 步的局面：最远的需要 {farthest} 步',
    'flow-needs-free-rules': '网络流搜索只适用于两色骑士、确定的目标和自由规则：请改用 auto',

    // core/knights/formula/phrases.hpp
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

    ...judgeSentences,

    // The faults that arise outside the core.
    'bad-square': '{name} 必须是这个棋盘上的格子，例如 b1 c3，不能是 {value}',
    'old-browser': '此浏览器版本过旧。请使用 Chrome 111、Firefox 115、Safari 16.4 或更新的版本。',
    'no-simd': '此浏览器不支持求解器所需的 WebAssembly SIMD，请更新浏览器。',
    'load-failed': '程序的一部分未能加载：{detail}',
    'worker-died': '求解器意外停止，请重试。',
  },
} satisfies Catalogue;
