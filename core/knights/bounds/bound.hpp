#pragma once

#include <concepts>
#include <cstdint>

#include "knights/board/position.hpp"

namespace knights {

// A heuristic, h: it estimates the moves that are still needed, and never overestimates them.
// An Estimate holds `moves`, and whatever makes the next one cheap to get from it.
template <class Bound>
concept LowerBound = requires(const Bound bound, const typename Bound::Estimate estimate,
                              Position position, Move move) {
  { estimate.moves } -> std::convertible_to<int>;
  // From nothing.
  { bound.at(position) } -> std::same_as<typename Bound::Estimate>;
  // For position.after(move), given the estimate for `position`.
  { bound.after(estimate, position, move) } -> std::same_as<typename Bound::Estimate>;
  // What `after` costs, in units of Work.
  { bound.cost() } -> std::convertible_to<std::int64_t>;
};

}  // namespace knights
