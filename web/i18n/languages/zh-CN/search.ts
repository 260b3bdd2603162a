import type english from '../en/search.ts';
import { figure } from './numbers.ts';

const origin = (fromGoal: boolean) => (fromGoal ? '目标' : '起点');

export default {
  figure,
  bytes: (count) =>
    count < 2 ** 10
      ? `${count} B`
      : count < 2 ** 20
        ? `${Math.round(count / 2 ** 10)} kB`
        : `${(count / 2 ** 20).toFixed(1)} MB`,
  time: (ms) => (ms < 1 ? '< 1 毫秒' : `${figure(Math.round(ms))} 毫秒`),
  algorithm: '算法',
  tabs: { ida: 'IDA*', bfs: 'BFS', bidirectional: '双向搜索', compare: '对比' },
  bound: '估价函数',
  bounds: {
    misplaced: '错位骑士数',
    pattern: '模式表',
    matching: '最小代价匹配',
    'no-bound': '不估价',
  },
  titles: {
    bfs: '广度优先搜索',
    bidirectional: '双向搜索',
    misplaced: 'IDA*：错位骑士数',
    pattern: 'IDA*：模式表',
    matching: 'IDA*：最小代价匹配',
    'no-bound': '迭代加深',
    'count-empty': 'IDA*：错误的估价',
  },
  allowed: (limit) => `上限超过 ${limit} 即放弃。`,
  tallies: (step, nodes) => `${figure(nodes)} 个节点\n第 ${figure(step)} 帧`,
  back: '后退一帧',
  forward: '前进一帧',
  run: '运行',
  skipIteration: '跳到下一轮',
  skipLayer: '跳到下一层',
  speed: (steps) => (steps === Infinity ? '全速' : `每秒 ${figure(steps)} 帧`),
  replaying: (nodes) => `那一帧已不在记录中，正在从头重新搜索：${figure(nodes)} 个节点…`,
  noSearch: '无需搜索即可得出结论。',
  over: (nodes) => `搜索结束，共生成 ${figure(nodes)} 个节点。`,
  way: (moves) => `找到的走法：${moves.join(' ')}。`,

  treeLabel: '搜索树。用方向键选择节点，按 Escape 回到当前节点。',
  wavesLabel: '各层局面。用方向键选择局面，按 Escape 回到当前局面。',
  legend: {
    path: '当前路径',
    kept: '已展开',
    cut: '剪枝：f > 上限',
    folded: '已折叠',
    treeNote: '行号是 g，数字是 f',
    taken: '已展开',
    queued: '在队列中',
    wavesNote: '宽度按对数绘制',
  },

  limit: '上限',
  misplaced: '错位',
  misplacedNote: (count, h) =>
    `${count} 个骑士错位${h > count ? `，且剩余步数必为${h % 2 ? '奇' : '偶'}数` : ''}：h\u00a0=\u00a0${h}。`,
  strongNote: (bound, h, count) => `${bound}：h\u00a0=\u00a0${h}。而错位的骑士是 ${count} 个。`,
  noBoundNote: '不估价，即 h = 0：搜索分不出远近。',
  firstIteration: (limit) =>
    `第一轮的上限就是起点的 h，即 ${limit}。搜索按深度优先进行，f 超过上限的分支一律剪掉。`,
  nextIteration: (limit) =>
    `所有分支都被剪掉了。上限提高到其中最小的 f，即 ${limit}，然后从头再搜。`,
  sum: (move, g, h) => `${move ? `走 ${move} 之后` : '在起点'}，f = ${g} + ${h} = ${g + h}`,
  cut: (limit) => `，超过上限 ${limit}，剪枝。`,
  within: (limit) => `，没有超过上限 ${limit}，继续深入。`,
  isGoal: '，这就是目标。',
  below: (nodes) => `它下面的 ${figure(nodes)} 个节点都已试过，没有找到目标。`,
  retreat: (g) => `那里的走法都试过了，回溯到 g = ${g}。`,
  iterationFailed: '起点的走法都试过了，这个上限之内没有解。',
  iterations: '每一轮的节点数',
  revisit: '回到这一轮的开头',
  nextLimit: (f) => `目前剪掉的最小 f 是 ${f}，即下一轮的上限。`,

  seen: '保存的局面',
  memory: '内存',
  waveNode: (move, g, fromGoal) =>
    g
      ? `${move ? `走 ${move} 之后：` : ''}距${origin(fromGoal)} ${g} 步。`
      : `这是${origin(fromGoal)}。`,
  layerBegins: (depth, fromGoal) => `开始新的一层：距${origin(fromGoal)} ${depth} 步的所有局面。`,
  take: (g) => `队首局面出队，它在第 ${g} 层。接下来逐一尝试它的走法。`,
  queue: (move) => `走 ${move} 得到一个新局面：记下它，并放到队尾。`,
  queueGoal: (move) => `走 ${move} 得到目标。前面各层都没有它，所以不存在更短的走法。`,
  drop: (g) => `这一步得到的局面已在第 ${g} 层出现过，重复，丢弃。`,
  met: '另一侧也见过这个局面。两侧相遇，两段路径连成一条。',
  queueTitle: (count, fromGoal) =>
    `${fromGoal ? '目标一侧的' : ''}队列：${figure(count)} 个局面，队首在左`,
  inQueue: (place) => `队列中的第 ${place} 个局面`,
  dropped: (count, nodes) => `丢弃的重复局面：${figure(count)} / ${figure(nodes)}`,

  codeLabel: '伪代码',
  code: {
    ida: {
      start: '上限 ← h(起点)',
      repeat: '重复：',
      root: '  搜索(起点, 0)',
      iteration: '  上限 ← 被剪掉的最小 f',
      search: '搜索(局面, g)：',
      cut: '  若 g + h(局面) > 上限：剪枝',
      goal: '  若局面是目标：结束',
      descend: '  对每种走法（不走回头路）：',
      recurse: '    搜索(走后的局面, g + 1)',
      retreat: '  回溯',
    },
    bfs: {
      start: '队列 ← [起点]；已见 ← {起点}',
      layer: '对深度 = 1, 2, 3, …',
      side: '  对此时队列中的每个局面：',
      take: '    让它出队',
      moves: '    对每种走法：',
      next: '      新局面 ← 走后的局面',
      drop: '      若已见过：丢弃',
      queue: '      否则记为已见，并入队',
      goal: '      若它是目标：结束',
    },
    bidirectional: {
      start: '起点和目标各建一个队列',
      layer: '重复，每次选队列较短的一侧：',
      goal: '      若另一侧见过它：结束',
    },
  },

  mistake: '故意犯错',
  mistakeLead:
    '这个错误是把空位也算作错位。小图中的局面离目标只有一步，却有两格与目标不同，于是 h = 2，高估了。而每个解都要经过这样的局面。',
  mistakenNote: (h) => `与目标不同的格子（含空位）：h\u00a0=\u00a0${h}。`,
  overestimate: '可其实一步就够了！',
  tryTheLimit: '看看在评测上限处的误剪',
  atTheLimit: '这个起点恰好需要 10 步，正是 UVa 10422 允许的上限。运行到结尾，看看它给出什么答案。',
  unproved: '结论不可信',
  claimsNone: (limit) => `错误的搜索声称步数超过 ${limit}。`,
  claimsSome: (limit) => `错误的搜索在上限为 ${limit} 时到达了目标。`,
  wronglyRefused: (distance) => `答案错误：${distance} 步的解是存在的，却被剪掉了。`,
  tooLate: (distance, limit) => `正确答案是 ${distance}。直接输出上限的程序会答成 ${limit}。`,
  rightByLuck: (distance) => `这次碰巧答对了：正确答案是 ${distance}。`,

  comparing: '正在对比…',
  waiting: '等待中',
  measures: { nodes: '节点', memory: '内存', time: '时间' },
  compareNote: '对数坐标：每过一格是十倍。数据在本机实测，内存和时间都包含建表。',
  skip: '跳过这个',
  again: '再跑一次',
} satisfies typeof english;
