#pragma once

#include <span>

#include "knights/board/board.hpp"
#include "knights/notation/row.hpp"

namespace knights {

// A position with its board, and the line where its text begins.
struct Setup {
  Board board;
  Position position;
  int line = 0;
};

// Reads one or more rows as a board. `columns` is the width that it must have, or 0 for any.
// Where two readings are possible, a warning says which was taken.
Expected<Setup> readBoard(std::span<const Row> rows, int columns, Warnings& warnings);

// Five rows with 24 symbols: the standard board, with a space or nothing for its empty square.
bool looksStandard(std::span<const Row> rows);

// The error for a board that should be the standard puzzle and has other knights.
Message wrongKnights(const Setup& setup);

}  // namespace knights
