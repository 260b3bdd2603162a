import type english from '../en/messages.ts';
import formula from './phrases/formula.ts';
import judge from './phrases/judge.ts';
import notation from './phrases/notation.ts';
import search from './phrases/search.ts';
import solver from './phrases/solver.ts';
import web from './phrases/web.ts';

const SOURCES = { goal: '目标', moves: '走法', arrows: '箭头', labels: '标签', formula: '公式' };

export default {
  place: ({ source, line, column }) => {
    const parts = [source && SOURCES[source], line && `第 ${line} 行`, column && `第 ${column} 列`];
    return parts.some(Boolean) ? `${parts.filter(Boolean).join('，')}：` : '';
  },
  sentences: { ...formula, ...judge, ...notation, ...search, ...solver, ...web },
} satisfies typeof english;
