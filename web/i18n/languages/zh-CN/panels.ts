import type english from '../en/panels.ts';
import { figure } from './numbers.ts';

export default {
  algorithm: '算法',
  heuristic: '估价函数',
  heuristics: { pattern: '模式表', misplaced: '错位骑士数', matching: '最小代价匹配' },
  maxMoves: '步数上限',
  noLimit: '不限',
  otherGoal: '输入其他目标',
  optionsHelp: '“自动”最快。教科书式的算法在难题上慢得多；贪心和深度优先给出的解未必最短。',

  harderThan: (percent) => `比 ${percent}% 的局面更难。`,
  offChart: '这个局面无法到达目标，因此不在图中。',
  solutionCount: (count) => `它共有 ${figure(count)} 个最短解。`,
  thisPosition: (distance) => `当前局面：${distance}`,
  layer: (distance, count) => `距离 ${distance}：${figure(count)} 个局面`,
  censusCaption: (count, farthest) =>
    `各局面按到目标的距离分布。共有 ${figure(count)} 个局面能到达目标，最远距离为 ${farthest}。`,
  censusCut: (depth, reason) => `棋盘太大，只统计到距离 ${depth}。${reason}。`,
} satisfies typeof english;
