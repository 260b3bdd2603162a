#include "knights/solver/solver.hpp"

#include <algorithm>

#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/bounds/pattern_bound.hpp"
#include "knights/search/beam.hpp"
#include "knights/search/bidirectional.hpp"
#include "knights/search/breadth_first.hpp"
#include "knights/search/ida_star.hpp"
#include "knights/search/phrases.hpp"
#include "knights/search/table_walk.hpp"
#include "knights/solver/obstacle.hpp"

namespace knights {
namespace {

constexpr Algorithm algorithmOf(Method method) {
  switch (method) {
    case Method::FromStart: return Algorithm::Bfs;
    case Method::FromBothEnds: return Algorithm::Bidirectional;
    case Method::FromGoal:
    case Method::TableWalk: return Algorithm::Table;
    default: return Algorithm::Ida;
  }
}

template <class Bound>
std::unique_ptr<Search> idaStar(const Puzzle& puzzle, const Limits& limits, const Bound& bound) {
  return std::make_unique<IdaStar<Bound>>(puzzle, limits, bound);
}

// Turns the result for the reversed puzzle into that for the puzzle itself.
void turnAround(Result& result) {
  if (result.moves) result.moves = reversed(*result.moves);
  if (result.status == Status::Unsolvable) {
    result.reason = Message(phrase::goalExhausted, {result.reason->parameters()[0].value});
  }
}

}  // namespace

Solver::Solver(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache)
    : puzzle_(puzzle),
      tables_(tablesServe(puzzle) ? cache.tablesFor(puzzle.goal, options.budget.maxMemory)
                                  : nullptr),
      plan_(puzzle, options, tables_.get()),
      paysForTables_(tables_ && options.algorithm == Algorithm::Auto && !options.heuristic) {
  result_.algorithm = algorithmOf(attempt().method);
  // On the full 5×5 board with one empty square, every position can reach every other.
  if (!tables_) result_.reason = findObstacle(puzzle);
  if (result_.reason) result_.status = Status::Unsolvable;
  ended_ = result_.reason.has_value();
}

bool Solver::advance(Work& work) {
  while (!ended_) {
    if (!search_ && !beginAttempt(work)) return false;
    if (!search_) continue;
    if (!search_->advance(work)) return false;
    endAttempt(search_->takeResult());
  }
  return true;
}

TableSet* Solver::neededTables() const {
  return attempt().tier ? &(*tables_)[*attempt().tier] : nullptr;
}

// Returns false if `work` was spent on the attempt's tables.
bool Solver::beginAttempt(Work& work) {
  if (TableSet* const tables = neededTables()) {
    const bool fits = tables->peakMemory() <= limits().maxMemory;
    if (fits && !tables->advance(work)) return false;
    if (!fits || !tables->ready()) {
      Result failed;
      failed.reason = fits ? Message(phrase::outOfMemory) : limits().memoryRanOut();
      endAttempt(std::move(failed));
      return true;
    }
  }
  search_ = makeSearch();
  return true;
}

std::unique_ptr<Search> Solver::makeSearch() const {
  Limits share = limits();
  share.maxNodes = std::min(attempt().allowance, share.maxNodes - result_.nodes);
  // To find nothing shorter than the best solution so far is to prove it a shortest one.
  if (result_.moves) share.maxMoves = static_cast<int>(result_.moves->size()) - 1;

  switch (attempt().method) {
    case Method::IdaMisplaced: return idaStar(puzzle_, share, MisplacedBound(puzzle_.goal));
    case Method::IdaPatterns: return idaStar(puzzle_, share, PatternBound(*neededTables()));
    case Method::IdaMatching: return idaStar(puzzle_, share, MatchingBound(puzzle_));
    case Method::FromStart: return std::make_unique<BreadthFirst<>>(puzzle_, share);
    case Method::FromGoal: return std::make_unique<BreadthFirst<>>(puzzle_.reversed(), share);
    case Method::FromBothEnds: return std::make_unique<Bidirectional<>>(puzzle_, share);
    case Method::TableWalk:
      return std::make_unique<TableWalk>(puzzle_, share, neededTables()->table());
    case Method::Beam: break;
  }
  return std::make_unique<Beam>(puzzle_, share, result_.lowerBound);
}

void Solver::endAttempt(Result found) {
  search_.reset();
  if (attempt().method == Method::FromGoal) turnAround(found);
  if (paysForTables_) tables_->spend(found.nodes);

  result_.status = found.status;
  result_.algorithm = algorithmOf(attempt().method);
  result_.nodes += found.nodes;
  result_.lowerBound = std::max(result_.lowerBound, found.lowerBound);
  result_.reason = std::move(found.reason);
  if (found.moves) result_.moves = std::move(found.moves);

  if (result_.moves && result_.lowerBound >= static_cast<int>(result_.moves->size())) {
    result_.status = Status::Solved;
    result_.reason.reset();
  }
  const bool nodesLeft = result_.nodes < limits().maxNodes;
  if (result_.status == Status::Undecided && !nodesLeft) result_.reason = limits().nodesRanOut();
  ended_ = result_.status != Status::Undecided || !nodesLeft || attempted_ + 1 == plan_.size();
  if (!ended_) ++attempted_;
}

Progress Solver::progress() const {
  const TableSet* const tables = neededTables();
  Progress now = tables != nullptr ? tables->progress() : Progress{};
  if (search_ || ended_) {
    const Progress search = search_ ? search_->progress() : Progress{};
    now = {.nodes = result_.nodes + search.nodes,
           .lowerBound = search.lowerBound,
           .memory = now.memory + search.memory};
  }
  now.lowerBound = std::max(now.lowerBound, result_.lowerBound);
  return now;
}

Result solve(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache) {
  Solver solver(puzzle, options, cache);
  solver.runToEnd();
  return solver.result();
}

}  // namespace knights
