#pragma once

#include <memory>
#include <optional>

#include "knights/queries/replay.hpp"
#include "knights/solver/solver.hpp"

namespace knights {

struct Check {
  // About the puzzle.
  Status status = Status::Undecided;
  std::optional<int> distance;
  std::optional<Message> reason;
  // About the moves.
  std::optional<Message> fault;  // why one is illegal
  bool reachesGoal = false;
  std::size_t length = 0;
  std::optional<std::size_t>
      firstSlip;  // from 1: the first that is illegal or does not lead nearer
};

// Marks a list of moves as an answer to a puzzle. Its searches share one budget.
class Checker final : public PausableTask {
 public:
  Checker(const Puzzle& puzzle, const MoveList& list, const Budget& budget, TableCache& cache);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Check& check() const { return check_; }

 private:
  void takeDistance(const Result& result);
  void lookForSlip();

  Puzzle puzzle_;
  Replay replay_;
  TableCache cache_;
  SolveOptions options_;
  std::unique_ptr<Solver> solver_;
  std::uint64_t maxNodes_;
  std::uint64_t nodes_ = 0;
  // Once a move has not led nearer, no later position is on a shortest solution, so the slip is
  // found by bisection. These count moves.
  std::size_t good_ = 0;  // so many are known to be on one
  std::size_t bad_;       // so many are known not to be, or are more than were played
  Check check_;
};

}  // namespace knights
