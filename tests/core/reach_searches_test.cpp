#include "knights/search/best_first.hpp"

#include "knights/bounds/any_bound.hpp"
#include "knights/notation/writer.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

Result solved(const Puzzle& puzzle, const SolveOptions& options) {
  Solver solver(puzzle, options, warmCache());
  runInSlices(solver, 97);
  return solver.result();
}

// The true distance for some positions and 0 for the rest: admissible, and far from consistent.
struct Patchy final : Estimator {
  int estimate(const Puzzle& puzzle, const Position& position) override {
    if (scramble(position.white.bits() + 3 * position.black.bits()) % 2 == 0) return 0;
    return solve(puzzle.from(position), {}, warmCache()).lowerBound;
  }
};

struct Inflated final : Estimator {
  int estimate(const Puzzle& puzzle, const Position& position) override {
    return 5 * MisplacedBound(puzzle).at(position).moves;
  }
};

struct ReopenCounter : NoObserver {
  void generated(Move /*move*/, const Position& /*position*/, int /*g*/, int /*h*/,
                 Fate fate) const {
    *reopened += fate == Fate::Reopened ? 1 : 0;
  }

  int* reopened;
};

void requirePlayable(const Puzzle& puzzle, const std::vector<Move>& moves) {
  const AnyRules rules(puzzle);
  Position position = puzzle.start;
  bool allLegal = true;
  for (const Move move : moves) {
    bool legal = false;
    for (auto all = movesIn(rules, puzzle.board, position); !all.done();) {
      legal = all.next() == move || legal;
    }
    allLegal = allLegal && legal;
    position = position.after(move);
  }
  REQUIRE(allLegal);
  REQUIRE(position == puzzle.goal);
}

void checkAgainst(const Puzzle& puzzle, const Result& truth, const SolveOptions& options) {
  const Result result = solved(puzzle, options);
  if (!truth.moves) {
    REQUIRE(result.status == Status::Unsolvable);
    return;
  }
  const bool proves = options.algorithm == Algorithm::AStar && options.estimator == nullptr;
  REQUIRE(result.status == (proves ? Status::Solved : Status::Found));
  requirePlayable(puzzle, *result.moves);
  REQUIRE(result.lowerBound <= truth.lowerBound);
  if (proves) REQUIRE(result.moves->size() == truth.moves->size());

  SolveOptions limited = options;
  limited.maxMoves = truth.lowerBound;
  const Result within = solved(puzzle, limited);
  REQUIRE((within.moves ? within.moves->size() == truth.moves->size()
                        : !proves && within.status == Status::Undecided));
  if (--limited.maxMoves < 0) return;
  const Status beyond = solved(puzzle, limited).status;
  REQUIRE((beyond == Status::BeyondLimit || (!proves && beyond == Status::Undecided)));
}

}  // namespace

TEST_CASE("A*, greedy and depth-first search agree with breadth-first search, under all rules") {
  Random random(14);
  Inflated inflated;
  for (int round = 0; round < 300; ++round) {
    Puzzle puzzle = randomPuzzle(random);
    puzzle.rules = static_cast<RuleSet>(round % 4);
    CAPTURE(writePosition(puzzle.board, puzzle.start), writePosition(puzzle.board, puzzle.goal),
            round % 4);
    const Result truth = solved(puzzle, {Algorithm::Bfs});
    checkAgainst(puzzle, truth, {Algorithm::AStar});
    checkAgainst(puzzle, truth, {Algorithm::AStar, Heuristic::Misplaced});
    checkAgainst(puzzle, truth, {.algorithm = Algorithm::AStar, .estimator = &inflated});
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
    AnyBound bound(puzzle);
    bound.use(patchy);
    BestFirst<AnyRules, AnyBound, ReopenCounter> search(puzzle, {}, bound, {{}, &reopened});
    search.runToEnd();
    requireSolved(puzzle, search.result(), solved(puzzle, {Algorithm::Bfs}).lowerBound);
  }
  REQUIRE(reopened > 0);
}

TEST_CASE("on the standard board, A* solves with each heuristic and dfs runs out of budget") {
  const Puzzle puzzle = puzzleOf(longSample);
  for (const Heuristic heuristic : heuristicsFor(puzzle)) {
    requireSolved(puzzle, solved(puzzle, {Algorithm::AStar, heuristic}), 18);
  }
  const Result byNodes = solved(puzzle, {.algorithm = Algorithm::Dfs, .budget = {5000}});
  REQUIRE(byNodes.status == Status::Undecided);
  REQUIRE(byNodes.nodes == 5000);
  for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::AStar}) {
    const Result byMemory = solved(
        puzzleOf(hardest),
        {.algorithm = algorithm, .heuristic = Heuristic::Misplaced, .budget = {{}, megabyte}});
    REQUIRE(byMemory.reason->text() == "the budget of 1 MB ran out");
  }
}

}  // namespace knights::test
