#pragma once

#include <array>

#include "knights/board/position.hpp"
#include "knights/board/square.hpp"

namespace knights {

// The squares a knight's jump away from each square of the grid.
inline constexpr std::array<SquareSet, gridSize> gridJumps = [] {
  std::array<SquareSet, gridSize> jumps{};
  for (Square from = 0; from < gridSize; ++from) {
    for (Square to = 0; to < gridSize; ++to) {
      const int area = (rowOf(from) - rowOf(to)) * (columnOf(from) - columnOf(to));
      if (area == 2 || area == -2) jumps[from].add(to);
    }
  }
  return jumps;
}();

// A rectangle of up to 8×8, less its holes.
struct Board {
  int rows = 0;
  int columns = 0;
  SquareSet squares;

  [[nodiscard]] constexpr SquareSet jumpsFrom(Square square) const {
    return gridJumps[square] & squares;
  }
  [[nodiscard]] constexpr SquareSet emptyIn(const Position& position) const {
    return squares - position.knights();
  }
  constexpr bool operator==(const Board&) const = default;
};

// A position's legal moves, one at a time, so that a search can pause between any two.
// They come in square order: by empty square, then by knight.
class LegalMoves {
 public:
  LegalMoves() = default;
  constexpr LegalMoves(const Board& board, const Position& position)
      : knights_(position.knights()), empties_(board.emptyIn(position)) {
    findJumpers();
  }

  [[nodiscard]] constexpr bool done() const { return jumpers_.empty(); }
  constexpr Move next() {
    const Move move{jumpers_.takeFirst(), target_};
    findJumpers();
    return move;
  }

 private:
  constexpr void findJumpers() {
    while (!empties_.empty() && jumpers_.empty()) {
      target_ = empties_.takeFirst();
      jumpers_ = gridJumps[target_] & knights_;
    }
  }

  SquareSet knights_;
  SquareSet empties_;  // those after target_
  SquareSet jumpers_;  // knights still to jump to target_
  Square target_ = 0;
};

}  // namespace knights
