import assert from 'node:assert/strict';

export const GOAL = '11111/01111/00*11/00001/00000';
export const ONE_MOVE = '11111/01111/00011/00001/0*000';
export const SEVEN_MOVES = '10110/01*11/10111/01001/00000';
export const FIFTEEN_MOVES = '11111/01100/00101/*0001/00110';
export const HARDEST = '00100/*0001/11100/11010/11101';
/** With these settings HARDEST takes far longer than any test waits. */
export const ENDLESS = { algorithm: 'ida', heuristic: 'misplaced', maxNodes: 1e15 };

export const judgeFile = (positions, empty = '*') =>
  `${positions.length}\n${positions.join('\n').replaceAll('/', '\n').replaceAll('*', empty)}\n`;

/** Plays the moves by the rules, with none of the product's code, and gives the last position. */
export function replay(position, moves) {
  const rows = position.split('/').map((row) => [...row]);
  const place = (square) => [rows.length - Number(square[1]), square.charCodeAt(0) - 97];
  for (const move of moves) {
    const [[fromRow, fromColumn], [toRow, toColumn]] = move.split('-').map(place);
    assert.equal(Math.abs((fromRow - toRow) * (fromColumn - toColumn)), 2, `${move} is no jump`);
    assert.match(
      rows[fromRow][fromColumn] + rows[toRow][toColumn],
      /^[01]\*$/,
      `${move} is illegal`,
    );
    rows[toRow][toColumn] = rows[fromRow][fromColumn];
    rows[fromRow][fromColumn] = '*';
  }
  return rows.map((row) => row.join('')).join('/');
}
