#pragma once

#include <array>

#include "knights/model/position.hpp"
#include "knights/model/square.hpp"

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

// A position's moves, one at a time, so that a search can pause between any two. They come in
// square order: by empty square, then by knight. `Reach` says which knights can move to a square.
template <class Reach>
class MoveCursor {
 public:
  MoveCursor() = default;
  constexpr MoveCursor(const Reach& reach, SquareSet targets) : reach_(reach), targets_(targets) {
    findKnights();
  }

  [[nodiscard]] constexpr bool done() const { return knights_.empty(); }
  constexpr Move next() {
    const Move move{knights_.takeFirst(), target_};
    findKnights();
    return move;
  }

 private:
  constexpr void findKnights() {
    while (!targets_.empty() && knights_.empty()) {
      target_ = targets_.takeFirst();
      knights_ = reach_.knightsFor(target_);
    }
  }

  Reach reach_;
  SquareSet targets_;  // those after target_
  SquareSet knights_;  // those still to move to target_
  Square target_ = 0;
};

// The Reach of knights that make a single jump.
struct OneJump {
  SquareSet movers;

  [[nodiscard]] constexpr SquareSet knightsFor(Square target) const {
    return gridJumps[target] & movers;
  }
};

// Every single jump that a position allows, for code that serves only the free rules.
class LegalMoves : public MoveCursor<OneJump> {
 public:
  LegalMoves() = default;
  constexpr LegalMoves(const Board& board, const Position& position)
      : MoveCursor({position.knights()}, board.emptyIn(position)) {}
};

}  // namespace knights
