#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "knights/formula/user_solver.hpp"
#include "knights/watch/recording.hpp"

namespace knights::watch {

// A search to show, whose algorithm must be watchable. It has no limit on its nodes unless the
// options give one.
struct Subject {
  Puzzle puzzle;
  SolveOptions options = {Algorithm::Ida, HeuristicKind::Misplaced};
  std::shared_ptr<UserHeuristic> userHeuristic = nullptr;  // in place of the heuristic
};

// The estimates that are only lessons, by name: "no-bound" and "count-empty". Null for any other.
CustomHeuristic* lessonNamed(std::string_view name);

inline bool hasOpenList(Algorithm algorithm) {
  return algorithm == Algorithm::AStar || algorithm == Algorithm::Greedy ||
         algorithm == Algorithm::Dfs;
}

// The solver, with its searches recorded.
class Run final : public PausableTask, SearchMaker {
 public:
  // Without a recording, the search has no observer.
  Run(const Subject& subject, TableCache& cache, Recording* recording = nullptr);

  bool advance(Work& work) override { return solver_.advance(work); }
  [[nodiscard]] Progress progress() const override;

  // Once ended. A search with the mistaken heuristic proves nothing, so it is always Undecided.
  [[nodiscard]] Result result() const;
  // Once ended: what a search with the mistaken heuristic believes.
  [[nodiscard]] std::optional<Result> claim() const;
  // If the user's own estimate has failed, the run has ended, and has no result.
  [[nodiscard]] std::optional<Message> error() const { return solver_.error(); }

 private:
  [[nodiscard]] std::unique_ptr<Search> make(const SearchSetup& setup) const override;

  Recording* recording_;
  bool mistaken_;
  UserSolver solver_;
};

}  // namespace knights::watch
