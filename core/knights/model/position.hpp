#pragma once

#include "knights/model/square.hpp"

namespace knights {

// A knight's jump onto an empty square.
struct Move {
  Square from = 0;
  Square to = 0;

  [[nodiscard]] constexpr Move reversed() const { return {to, from}; }
  constexpr bool operator==(const Move&) const = default;
};

// Where the knights stand.
struct Position {
  SquareSet white;
  SquareSet black;

  [[nodiscard]] constexpr SquareSet knights() const { return white | black; }
  [[nodiscard]] constexpr Position withColoursSwapped() const { return {black, white}; }

  // `move` must be legal. It has no branch, because the processor cannot predict the colour.
  [[nodiscard]] constexpr Position after(Move move) const {
    const SquareSet both = SquareSet::of(move.from) | SquareSet::of(move.to);
    const SquareSet ifBlack(both.bits() * (black.bits() >> move.from & 1));
    return {white ^ both ^ ifBlack, black ^ ifBlack};
  }

  constexpr bool operator==(const Position&) const = default;
};

// Whether every way from `a` to `b` has an odd number of jumps. Each jump changes the number of
// knights on dark squares by one, so this is known without any search.
constexpr bool oddDistance(const Position& a, const Position& b) {
  return ((a.knights() ^ b.knights()) & darkSquares).size() % 2 == 1;
}

}  // namespace knights
