#pragma once

#include <array>
#include <cstdint>

#include "knights/base/buffer.hpp"
#include "knights/model/knight_distances.hpp"
#include "knights/model/puzzle.hpp"

namespace knights {

// Let knights pass through each other. Each must still travel to a goal square of its own colour,
// one knight to a square, so the cheapest such matching is a lower bound. It has the distance's
// parity already, and works on any board.
//
// The matching is kept by the Hungarian method. Each goal square has a price, and the invariant is
// that every knight holds a square for which its jumps plus the price are least.
class MatchingHeuristic {
 public:
  struct Estimate {
    int moves;
    std::array<Square, gridSize> holder;  // by goal square: where its knight stands
    std::array<int, gridSize> price;
  };

  // No knight of the puzzle may be cut off from the goal.
  explicit MatchingHeuristic(const Puzzle& puzzle);

  [[nodiscard]] Estimate at(const Position& position) const;
  [[nodiscard]] Estimate after(const Estimate& before, const Position& position, Move move) const;
  // The matching of one colour alone.
  [[nodiscard]] int jumpsBetween(SquareSet knights, SquareSet homes) const;

  [[nodiscard]] int cost() const { return costFor(goal_); }
  static int costFor(const Position& goal) { return 2 + goal.knights().size() / 3; }

 private:
  [[nodiscard]] int jumps(Square knight, Square home) const { return fromHome_[home].to(knight); }
  Square place(Estimate& estimate, Square knight, SquareSet homes, SquareSet vacant) const;

  Position goal_;
  std::array<KnightDistances, gridSize> fromHome_;
};

// The same estimate for a search that leaps from one position to another, and so has no matching to
// update. A colour's knights stand the same way in many positions, so recent matchings are kept.
class MatchingCache {
 public:
  explicit MatchingCache(const Puzzle& puzzle) : heuristic_(puzzle), goal_(puzzle.goal) {}

  int at(const Position& position);

 private:
  struct Slot {
    SquareSet knights;
    int jumps;
  };

  static constexpr std::size_t slotsPerColour = 1 << 15;

  int jumpsBetween(SquareSet knights, SquareSet homes, std::size_t firstSlot);

  MatchingHeuristic heuristic_;
  Position goal_;
  Buffer<Slot> slots_{2 * slotsPerColour};
};

}  // namespace knights
