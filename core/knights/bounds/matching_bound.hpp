#pragma once

#include <array>
#include <cstdint>

#include "knights/board/knight_distances.hpp"
#include "knights/board/puzzle.hpp"

namespace knights {

// Let knights pass through each other. Each must still travel to a goal square of its own colour,
// one knight to a square, so the cheapest such matching is a lower bound. It has the distance's
// parity already, and works on any board.
//
// The matching is kept by the Hungarian method. Each goal square has a price, and the invariant is
// that every knight holds a square for which its jumps plus the price are least.
class MatchingBound {
 public:
  struct Estimate {
    int moves;
    std::array<Square, gridSize> holder;  // by goal square: where its knight stands
    std::array<int, gridSize> price;
  };

  // No knight of the puzzle may be cut off from the goal.
  explicit MatchingBound(const Puzzle& puzzle);

  [[nodiscard]] Estimate at(const Position& position) const;
  [[nodiscard]] Estimate after(const Estimate& before, const Position& position, Move move) const;

  [[nodiscard]] int cost() const { return costFor(goal_); }
  static int costFor(const Position& goal) { return 2 + goal.knights().size() / 3; }

 private:
  [[nodiscard]] int jumps(Square knight, Square home) const { return fromHome_[home].to(knight); }
  Square place(Estimate& estimate, Square knight, SquareSet homes, SquareSet vacant) const;

  Position goal_;
  std::array<KnightDistances, gridSize> fromHome_;
};

}  // namespace knights
