#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "knights/formula/user_heuristic.hpp"
#include "knights/solver/solver.hpp"

namespace knights {

// A Solver that searches with the user's own estimate. It prepares the estimate first, and stops
// soon after one fails. With no estimate, or an algorithm that takes none, it is just the Solver.
class UserSolver final : public PausableTask {
 public:
  UserSolver(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache,
             std::shared_ptr<UserHeuristic> heuristic, const SearchMaker* maker = nullptr)
      : heuristic_(infoOf(options.algorithm).takesHeuristic ? std::move(heuristic) : nullptr),
        solver_(puzzle, with(options, heuristic_.get()), cache, maker) {}

  bool advance(Work& work) override {
    // The solver may have seen at once that the puzzle is unsolvable.
    if (!heuristic_ || solver_.result().status == Status::Unsolvable) return solver_.advance(work);
    prepared_ = prepared_ || heuristic_->prepare(work);
    if (!prepared_) return false;
    while (!heuristic_->error() && !heuristic_->shortfall()) {
      constexpr int betweenChecks = 1000;
      int units = 0;
      while (units < betweenChecks && work.spend()) ++units;
      if (units == 0) return false;
      Work slice(units);
      if (solver_.advance(slice)) break;
    }
    return true;
  }

  [[nodiscard]] Progress progress() const override {
    return heuristic_ && !prepared_ ? heuristic_->progress() : solver_.progress();
  }

  [[nodiscard]] const Solver& solver() const { return solver_; }
  [[nodiscard]] const Puzzle& puzzle() const { return solver_.puzzle(); }
  // If there is an error, there is no result.
  [[nodiscard]] std::optional<Message> error() const {
    return heuristic_ ? heuristic_->error() : std::nullopt;
  }
  [[nodiscard]] Result result() const {
    Result result = solver_.result();
    if (heuristic_ && heuristic_->shortfall()) result.reason = heuristic_->shortfall();
    return result;
  }

 private:
  static SolveOptions with(SolveOptions options, CustomHeuristic* custom) {
    if (custom != nullptr) options.custom = custom;
    return options;
  }

  std::shared_ptr<UserHeuristic> heuristic_;
  Solver solver_;
  bool prepared_ = false;
};

}  // namespace knights
