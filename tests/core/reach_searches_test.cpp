#include "knights/search/best_first.hpp"

#include "knights/model/writer.hpp"
#include "knights/solver/any_heuristic.hpp"
#include "reference.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

Result solved(const Puzzle& puzzle, const SolveOptions& options) {
  Solver solver(puzzle, options, warmCache());
  runInSlices(solver, 97);
  return solver.result();
}

// The true distance for some positions and 0 for the rest: admissible, and far from consistent.
struct Patchy final : CustomHeuristic {
  int estimate(const Puzzle& puzzle, const Position& position) override {
    if (scramble(position.white.bits() + 3 * position.black.bits()) % 2 == 0) return 0;
    return solve(puzzle.from(position), {}, warmCache()).lowerBound;
  }
};

struct Inflated final : CustomHeuristic {
  int estimate(const Puzzle& puzzle, const Position& position) override {
    return 5 * MisplacedHeuristic(puzzle).at(position).moves;
  }
};

struct ReopenCounter : NoObserver {
  void generated(Move /*move*/, const Position& /*position*/, int /*g*/, int /*h*/,
                 Fate fate) const {
    *reopened += fate == Fate::Reopened ? 1 : 0;
  }

  int* reopened;
};

void checkAgainst(const Puzzle& puzzle, std::optional<Reference::Truth> truth,
                  const SolveOptions& options) {
  const Result result = solved(puzzle, options);
  if (!truth) {
    REQUIRE(result.status == Status::Unsolvable);
    return;
  }
  const bool proves = options.algorithm == Algorithm::AStar && options.custom == nullptr;
  REQUIRE(result.status == (proves ? Status::Solved : Status::Found));
  replay(puzzle, *result.moves);
  REQUIRE(result.lowerBound <= truth->distance);
  if (proves) REQUIRE(std::cmp_equal(result.moves->size(), truth->distance));

  SolveOptions limited = options;
  limited.maxMoves = truth->distance;
  const Result within = solved(puzzle, limited);
  REQUIRE((within.moves ? std::cmp_equal(within.moves->size(), truth->distance)
                        : !proves && within.status == Status::Undecided));
  if (--limited.maxMoves < 0) return;
  const Status beyond = solved(puzzle, limited).status;
  REQUIRE((beyond == Status::BeyondLimit || (!proves && beyond == Status::Undecided)));
}

}  // namespace

TEST_CASE("A*, greedy and depth-first search agree with the reference, under all rules") {
  Random random(14);
  Inflated inflated;
  for (int round = 0; round < 300; ++round) {
    Puzzle puzzle = randomPuzzle(random);
    puzzle.rules = static_cast<RuleSet>(round % 4);
    CAPTURE(writePosition(puzzle.board, puzzle.start), writePosition(puzzle.board, puzzle.goal),
            round % 4);
    const auto truth = Reference(puzzle).of(puzzle.start);
    checkAgainst(puzzle, truth, {Algorithm::AStar});
    checkAgainst(puzzle, truth, {Algorithm::AStar, HeuristicKind::Misplaced});
    checkAgainst(puzzle, truth, {.algorithm = Algorithm::AStar, .custom = &inflated});
    checkAgainst(puzzle, truth, {Algorithm::Greedy});
    checkAgainst(puzzle, truth, {Algorithm::Dfs});
  }
}

TEST_CASE("A* reopens nodes for an inconsistent heuristic, and still finds a shortest solution") {
  Random random(15);
  Patchy patchy;
  int reopened = 0;
  const Board board = puzzleOf("***/***/***/***").board;
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle{board, randomPosition(random, board, 2, 1),
                        randomPosition(random, board, 2, 1)};
    AnyHeuristic bound(puzzle);
    bound.use(patchy);
    BestFirst<AnyRules, AnyHeuristic, ReopenCounter> search(puzzle, {}, bound, {{}, &reopened});
    search.runToEnd();
    requireSolved(puzzle, search.result(), Reference(puzzle).of(puzzle.start)->distance);
  }
  REQUIRE(reopened > 0);
}

TEST_CASE("on the standard board, A* solves with each heuristic and dfs runs out of budget") {
  const Puzzle puzzle = puzzleOf(longSample);
  for (const HeuristicKind heuristic : heuristicsFor(puzzle)) {
    requireSolved(puzzle, solved(puzzle, {Algorithm::AStar, heuristic}), 18);
  }
  const Result byNodes = solved(puzzle, {.algorithm = Algorithm::Dfs, .budget = {5000}});
  REQUIRE(byNodes.status == Status::Undecided);
  REQUIRE(byNodes.nodes == 5000);
  for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::AStar}) {
    const Result byMemory = solved(
        puzzleOf(hardest),
        {.algorithm = algorithm, .heuristic = HeuristicKind::Misplaced, .budget = {{}, megabyte}});
    REQUIRE(byMemory.reason->text() == "the budget of 1 MB ran out");
  }
}

}  // namespace knights::test
