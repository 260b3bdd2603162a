#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "knights/solver/solver.hpp"
#include "knights/watch/recording.hpp"

namespace knights::watch {

// A search to show. It has no limit on its nodes unless the options give one.
struct Subject {
  Puzzle puzzle;
  SolveOptions options = {Algorithm::Ida, Heuristic::Misplaced};
};

// Sets `options` to the search with this name: an algorithm, or IDA* by its heuristic, or by one of
// the two that are only lessons, "no-bound" and "count-empty". Returns false for any other name.
bool chooseSearch(std::string_view name, SolveOptions& options);

// The solver, with its searches recorded.
class Run final : public PausableTask, SearchMaker {
 public:
  // Without a recording, the search has no observer.
  Run(const Subject& subject, TableCache& cache, Recording* recording = nullptr);

  bool advance(Work& work) override { return solver_.advance(work); }
  [[nodiscard]] Progress progress() const override;

  // Once ended. A search with the mistaken bound proves nothing, so it is always Undecided.
  [[nodiscard]] Result result() const;
  // Once ended: what a search believes whose estimate may be too high.
  [[nodiscard]] std::optional<Result> claim() const;

 private:
  [[nodiscard]] std::unique_ptr<Search> make(const SearchSetup& setup) const override;

  Recording* recording_;
  bool mistaken_;
  Solver solver_;
};

}  // namespace knights::watch
