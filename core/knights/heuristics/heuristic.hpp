#pragma once

#include <concepts>
#include <cstdint>

#include "knights/model/puzzle.hpp"

namespace knights {

// A heuristic, h, estimates the moves that are still needed. The library's own are admissible: they
// never overestimate. An Estimate holds `moves`, and whatever makes the next one cheap to get from
// it.
template <class H>
concept Heuristic = requires(const H heuristic, const typename H::Estimate estimate,
                             Position position, Move move) {
  { estimate.moves } -> std::convertible_to<int>;
  // Computed afresh.
  { heuristic.at(position) } -> std::same_as<typename H::Estimate>;
  // For position.after(move), given the estimate for `position`.
  { heuristic.after(estimate, position, move) } -> std::same_as<typename H::Estimate>;
  // What `after` costs, in units of Work.
  { heuristic.cost() } -> std::convertible_to<std::int64_t>;
};

// A heuristic from outside the solver, such as the user's own. Searches take it through an
// AnyHeuristic.
class CustomHeuristic {
 public:
  // `position` is one that a search of `puzzle` has reached.
  virtual int estimate(const Puzzle& puzzle, const Position& position) = 0;
  // In units of Work.
  [[nodiscard]] virtual int cost() const { return 1; }
  // Whether it is known never to overestimate. If not, a search with it proves nothing.
  [[nodiscard]] virtual bool admissible() const { return false; }

 protected:
  ~CustomHeuristic() = default;
};

}  // namespace knights
