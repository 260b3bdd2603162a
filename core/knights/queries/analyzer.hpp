#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "knights/queries/solution_counter.hpp"
#include "knights/solver/solver.hpp"

namespace knights {

// When Undecided, it holds whatever was settled before the budget ran out.
struct Analysis {
  struct Option {
    Move move;
    std::optional<int> distance;  // after the move
    bool unsolvable = false;      // the move spoils a puzzle that could be solved
  };

  Status status = Status::Undecided;
  std::optional<int> distance;
  std::optional<std::string> solutions;  // how many shortest ones, in decimal
  std::vector<Option> moves;
  std::optional<Message> reason;
};

// Finds a puzzle's distance, then the distance after each move, then the number of shortest
// solutions. The three share one budget. Each move first gets an equal share of it, so that a hard
// one does not leave the others unknown; a second round spends the rest on those that are left.
class Analyzer final : public PausableTask {
 public:
  // On a large board the count takes far longer than the rest, and a hint has no need of it.
  Analyzer(const Puzzle& puzzle, const Budget& budget, TableCache& cache, bool counted = true);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Analysis& analysis() const { return analysis_; }
  // Whether only the count is still to come.
  [[nodiscard]] bool counting() const { return counter_ != nullptr; }

 private:
  void takeDistance(const Result& result);
  void takeCount();
  [[nodiscard]] int limitAfterMove() const;
  void startNext();
  void endUnsolved(const Result& result);

  Puzzle puzzle_;
  TableCache cache_;
  std::shared_ptr<GoalTables> tables_;  // set if the complete table serves and fits
  SolveOptions options_;
  bool counted_;
  Limits limits_;
  std::uint64_t nodes_ = 0;
  bool defaultBudget_;
  std::size_t nextMove_ = 0;
  bool secondRound_ = false;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<SolutionCounter> counter_;
  Analysis analysis_;
};

}  // namespace knights
