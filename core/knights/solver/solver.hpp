#pragma once

#include <memory>

#include "knights/solver/plan.hpp"

namespace knights {

// Solves one puzzle: runs the searches of its plan in turn, builds the tables that they need, and
// keeps the best solution and the best lower bound from all of them.
class Solver final : public PausableTask {
 public:
  // `options` must have passed checkOptions. A `maker` must outlive the solver.
  Solver(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache,
         const SearchMaker* maker = nullptr);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Result& result() const { return result_; }
  [[nodiscard]] const Limits& limits() const { return plan_.limits(); }
  // The search under way, or the one that ended the plan. It may be null.
  [[nodiscard]] const Search* search() const { return search_.get(); }
  // False if the estimate may be too high.
  [[nodiscard]] bool proves() const { return estimator_ == nullptr || estimator_->admissible(); }

 private:
  [[nodiscard]] const Attempt& attempt() const { return plan_[attempted_]; }
  [[nodiscard]] TableSet* neededTables() const;
  bool beginAttempt(Work& work);
  [[nodiscard]] std::unique_ptr<Search> makeSearch() const;
  bool shortenRuns(Work& work);
  void keepWhatIsProved(Result& found) const;
  void endAttempt(Result found);

  Puzzle puzzle_;
  const SearchMaker* maker_;
  bool wantsFewJumps_;
  Estimator* estimator_;
  std::shared_ptr<GoalTables> tables_;  // null where tables do not serve
  Plan plan_;
  bool paysForTables_;
  std::size_t attempted_ = 0;
  std::unique_ptr<Search> search_;
  std::unique_ptr<Search> shortener_;  // after a solution in runs has been proved
  Result result_;
  bool ended_ = false;
};

// Runs a Solver to its end.
Result solve(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache);

}  // namespace knights
