#pragma once

#include <string>

#include "knights/model/board.hpp"

namespace knights {

// "c3"
inline std::string writeSquare(const Board& board, Square square) {
  return {static_cast<char>('a' + columnOf(square)),
          static_cast<char>('0' + board.rows - rowOf(square))};
}

// "b1-c3"
inline std::string writeMove(const Board& board, Move move) {
  return writeSquare(board, move.from).append("-").append(writeSquare(board, move.to));
}

// "11111/01111/00*11/00001/00000"
inline std::string writePosition(const Board& board, const Position& position, char empty = '*',
                                 char betweenRows = '/') {
  std::string text;
  for (int row = 0; row < board.rows; ++row) {
    if (row > 0) text += betweenRows;
    for (int column = 0; column < board.columns; ++column) {
      const Square square = squareAt(row, column);
      if (position.knights().has(square)) {
        text += position.black.has(square) ? '1' : '0';
      } else {
        text += board.squares.has(square) ? empty : 'x';
      }
    }
  }
  return text;
}

}  // namespace knights
