#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "knights/solver/options.hpp"
#include "knights/standard/table_cache.hpp"

namespace knights {

// The user's own estimate for the positions of one puzzle: a formula, or a function. Nothing says
// that it is a lower bound.
class UserHeuristic : public CustomHeuristic {
 public:
  // Larger estimates count as this. It is also `exact` for a position that cannot reach the goal.
  static constexpr int largest = 1'000'000;

  virtual ~UserHeuristic() = default;

  // Builds what the terms need. It must have returned true, with no shortfall(), before any
  // estimate. A caller that will give every distance itself needs no table of them.
  virtual bool prepare(Work& /*work*/, bool /*distancesGiven*/ = false) { return true; }
  // Of prepare().
  [[nodiscard]] virtual Progress progress() const { return {}; }
  // Makes millions of estimates on the 5×5 board cheaper, with up to half of the memory. Once it
  // has been called, it must return true before the next estimate.
  virtual bool tabulate(Work& /*work*/) { return true; }

  struct State {
    Position position;
    RuleSet rules;                // under turns, they say who is to move
    std::optional<int> distance;  // the true one, if the caller has it
  };
  virtual int at(const State& state) = 0;
  int estimate(const Puzzle& puzzle, const Position& position) final {
    return at({position, position.turned ? nextTurn(puzzle.rules) : puzzle.rules});
  }

  // Whether it depends only on the empty squares and on how many knights of each colour are
  // misplaced.
  [[nodiscard]] virtual bool onlyCounts() const { return false; }
  // Whether it is known to treat White and Black alike.
  [[nodiscard]] virtual bool colourBlind() const { return false; }

  // The first estimate that failed. Whatever was found with them must then be thrown away.
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  // The budget that prepare() ran out of.
  [[nodiscard]] const std::optional<Message>& shortfall() const { return shortfall_; }

 protected:
  std::optional<Message> error_;
  std::optional<Message> shortfall_;
};

// Fails if the formula cannot be read.
Expected<std::unique_ptr<UserHeuristic>> makeHeuristic(std::string_view formula,
                                                       const Puzzle& puzzle, const Budget& budget,
                                                       TableCache& cache);

// From a position in canonical notation to its estimate, or to NaN if it has failed.
using EstimateFunction = std::function<double(const std::string&)>;

std::unique_ptr<UserHeuristic> makeHeuristic(EstimateFunction function, const Puzzle& puzzle);

}  // namespace knights
