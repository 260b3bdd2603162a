#pragma once

#include <concepts>
#include <cstdint>

#include "knights/board/puzzle.hpp"

namespace knights {

// A heuristic, h: it estimates the moves that are still needed, and never overestimates them.
// An Estimate holds `moves`, and whatever makes the next one cheap to get from it.
template <class Bound>
concept LowerBound = requires(const Bound bound, const typename Bound::Estimate estimate,
                              Position position, Move move) {
  { estimate.moves } -> std::convertible_to<int>;
  // Computed afresh.
  { bound.at(position) } -> std::same_as<typename Bound::Estimate>;
  // For position.after(move), given the estimate for `position`.
  { bound.after(estimate, position, move) } -> std::same_as<typename Bound::Estimate>;
  // What `after` costs, in units of Work.
  { bound.cost() } -> std::convertible_to<std::int64_t>;
};

// A heuristic from outside the solver, such as the user's own. Searches take it as an AnyBound.
class Estimator {
 public:
  // `position` is one that a search of `puzzle` has reached.
  virtual int estimate(const Puzzle& puzzle, const Position& position) = 0;
  // In units of Work.
  [[nodiscard]] virtual int cost() const { return 1; }
  // Whether it is known never to overestimate. If not, a search with it proves nothing.
  [[nodiscard]] virtual bool admissible() const { return false; }

 protected:
  ~Estimator() = default;
};

}  // namespace knights
