#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "knights/formula/own_estimate.hpp"
#include "knights/solver/solver.hpp"

namespace knights {

// A Solver that searches with the user's own estimate. It prepares the estimate first, and stops
// soon after one fails. With no estimate, or an algorithm that takes none, it is just the Solver.
class EstimatedSolver final : public PausableTask {
 public:
  EstimatedSolver(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache,
                  std::shared_ptr<OwnEstimate> estimate, const SearchMaker* maker = nullptr)
      : estimate_(infoOf(options.algorithm).takesHeuristic ? std::move(estimate) : nullptr),
        solver_(puzzle, with(options, estimate_.get()), cache, maker) {}

  bool advance(Work& work) override {
    // The solver may have seen at once that the puzzle is unsolvable.
    if (!estimate_ || solver_.result().status == Status::Unsolvable) return solver_.advance(work);
    prepared_ = prepared_ || estimate_->prepare(work);
    if (!prepared_) return false;
    while (!estimate_->error() && !estimate_->shortfall()) {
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
    return estimate_ && !prepared_ ? estimate_->progress() : solver_.progress();
  }

  [[nodiscard]] const Solver& solver() const { return solver_; }
  [[nodiscard]] const Puzzle& puzzle() const { return solver_.puzzle(); }
  // If there is an error, there is no result.
  [[nodiscard]] std::optional<Message> error() const {
    return estimate_ ? estimate_->error() : std::nullopt;
  }
  [[nodiscard]] Result result() const {
    Result result = solver_.result();
    if (estimate_ && estimate_->shortfall()) result.reason = estimate_->shortfall();
    return result;
  }

 private:
  static SolveOptions with(SolveOptions options, Estimator* estimator) {
    if (estimator != nullptr) options.estimator = estimator;
    return options;
  }

  std::shared_ptr<OwnEstimate> estimate_;
  Solver solver_;
  bool prepared_ = false;
};

}  // namespace knights
