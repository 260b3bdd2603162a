#include "knights/watch/run.hpp"

#include <algorithm>

#include "knights/interface/names.hpp"
#include "knights/solver/algorithms.hpp"

namespace knights::watch {
namespace {

// h = 0, which makes IDA* plain iterative deepening.
struct NoBound final : Estimator {
  int estimate(const Puzzle& /*puzzle*/, const Position& /*position*/) override { return 0; }
  [[nodiscard]] bool admissible() const override { return true; }
} noBound;

// WRONG ON PURPOSE: it counts every square that differs from the goal, the empty one too. One move
// from the goal that makes 2, so every shortest solution is cut at the threshold that should find
// it.
struct CountEmpty final : Estimator {
  int estimate(const Puzzle& puzzle, const Position& position) override {
    return ((position.white ^ puzzle.goal.white) | (position.black ^ puzzle.goal.black)).size();
  }
} countEmpty;

// The result is that of the search which was shown, and only a given budget ends it.
SolveOptions asShown(SolveOptions options) {
  options.fewJumps = false;
  options.budget.maxNodes = options.budget.maxNodes.value_or(UINT64_MAX);
  return options;
}

}  // namespace

bool chooseSearch(std::string_view name, SolveOptions& options) {
  const auto choose = [name]<class Enum>(const auto& names, Enum& choice) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) choice = static_cast<Enum>(found - names.begin());
    return found != names.end();
  };
  options.algorithm = Algorithm::Ida;
  if (name == "no-bound") options.estimator = &noBound;
  if (name == "count-empty") options.estimator = &countEmpty;
  if (Heuristic heuristic{}; choose(heuristicNames, heuristic)) options.heuristic = heuristic;
  // `auto` is several searches, and `table` has no single nodes to show.
  if (name == "auto" || name == "table") return false;
  return choose(algorithmNames(), options.algorithm) || options.heuristic ||
         options.estimator != nullptr;
}

Run::Run(const Subject& subject, TableCache& cache, Recording* recording)
    : recording_(recording),
      mistaken_(subject.options.estimator == &countEmpty),
      solver_(subject.puzzle, asShown(subject.options), cache,
              recording != nullptr ? this : static_cast<SearchMaker*>(nullptr)) {}

std::unique_ptr<Search> Run::make(const SearchSetup& setup) const {
  return algorithms::make(setup, Recorder(*recording_, setup.puzzle.start));
}

Progress Run::progress() const {
  Progress now = solver_.progress();
  if (mistaken_) now.lowerBound = 0;
  return now;
}

Result Run::result() const {
  Result result = solver_.result();
  if (!mistaken_) return result;
  if (claim()) return {.algorithm = result.algorithm, .nodes = result.nodes};
  result.lowerBound = 0;
  return result;
}

std::optional<Result> Run::claim() const {
  if (solver_.proves() || solver_.search() == nullptr) return std::nullopt;
  const Result& own = solver_.search()->result();
  if (own.status == Status::Undecided) return std::nullopt;
  return Result{own.status, solver_.result().moves, own.lowerBound};
}

}  // namespace knights::watch
