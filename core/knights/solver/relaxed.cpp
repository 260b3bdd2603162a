#include "knights/solver/relaxed.hpp"

#include <utility>

#include "knights/search/reorder.hpp"

namespace knights {
namespace {

// Under `runs` a ban on attacks stays, so that a solution can be taken over.
Puzzle relaxationOf(Puzzle puzzle) {
  if (factsOf(puzzle).oneJump) puzzle.board.pieces.mayAttack = true;
  puzzle.rules = RuleSet::Free;
  return puzzle;
}

}  // namespace

bool hasRelaxation(const Puzzle& puzzle) {
  return !factsOf(puzzle).oneJump || puzzle.takesTurns() || !puzzle.board.pieces.mayAttack;
}

RelaxedSearch::RelaxedSearch(const Puzzle& puzzle, const Limits& limits,
                             const SolveOptions& options)
    : Search(puzzle, limits),
      runs_(!factsOf(puzzle).oneJump),
      solver_(relaxationOf(puzzle),
              {.budget = {UINT64_MAX, limits.maxMemory / 2},
               .seeksObstacles = false,
               .tuning = options.tuning},
              cache_) {}

bool RelaxedSearch::advance(Work& work) {
  if (ended()) return true;
  const bool over = delegate(solver_, work);
  const Result& known = solver_.result();
  if (known.status == Status::Unsolvable) {
    end(Status::Unsolvable, known.reason);
  } else if (runs_ || proveAtLeast(solver_.progress().lowerBound)) {
    if (known.moves && known.moves->size() < shortestTried_) takeSolution(*known.moves);
    if (over) end(Status::Undecided, limits().memoryRanOut());
  }
  return ended();
}

void RelaxedSearch::takeSolution(const std::vector<Move>& jumps) {
  shortestTried_ = jumps.size();
  const std::optional<std::vector<Move>> moves =
      runs_ ? asRuns(groupedByPiece(solver_.puzzle(), jumps)) : legalOrderOf(puzzle(), jumps);
  const bool better = moves && (!result().moves || moves->size() < result().moves->size());
  if (better && std::cmp_less_equal(moves->size(), limits().maxMoves)) keepSolution(*moves);
}

}  // namespace knights
