#include "knights/heuristics/misplaced.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

struct Variant {
  SolveOptions options;
  int reach;  // the longest distance that it solves quickly
};

const std::vector<Variant> variants{
    {{Algorithm::Auto}, 39},
    {{Algorithm::Table}, 39},
    {{Algorithm::Ida, HeuristicKind::Pattern}, 39},
    {{.algorithm = Algorithm::Ida, .budget = {.maxMemory = 3 * megabyte}}, 28},  // small patterns
    {{Algorithm::Ida, HeuristicKind::Misplaced}, 19},
    {{Algorithm::Ida, HeuristicKind::Matching}, 19},
    {{Algorithm::Bidirectional}, 19},
    {{Algorithm::Bfs}, 11},
};

Result solveCold(const std::string& start, const SolveOptions& options) {
  TableCache cache;
  return solve(puzzleOf(start), options, cache);
}

}  // namespace

TEST_CASE("every algorithm finds a shortest solution of the known positions") {
  for (const auto& [options, reach] : variants) {
    CAPTURE(options.algorithm, reach);
    for (const auto& row : fixtureRows("positions.tsv")) {
      const int distance = std::stoi(row[1]);
      if (distance > reach) continue;
      const Puzzle puzzle = puzzleOf(row[0]);
      requireSolved(puzzle, solve(puzzle, options, warmCache()), distance);
    }
  }
}

TEST_CASE("auto gives the same moves whatever tables exist, and climbs to the complete one") {
  TableCache cache;
  std::vector<Algorithm> used;
  for (const auto& row : fixtureRows("farthest.tsv")) {
    const Puzzle puzzle = puzzleOf(row[0]);
    const Result result = solve(puzzle, {}, cache);
    requireSolved(puzzle, result, 39);
    REQUIRE(result.moves == solve(puzzle, {Algorithm::Table}, warmCache()).moves);
    used.push_back(result.algorithm);
  }
  REQUIRE(used.front() == Algorithm::Ida);
  REQUIRE(used.back() == Algorithm::Table);
  for (const std::string& start : {sample, longSample}) {
    REQUIRE(solveCold(start, {}).moves == solve(puzzleOf(start), {}, cache).moves);
  }
}

TEST_CASE("solves that take turns pay for the complete table together") {
  TableCache cache;
  std::vector<std::unique_ptr<Solver>> solvers;
  for (const auto& row : fixtureRows("farthest.tsv")) {
    solvers.push_back(std::make_unique<Solver>(puzzleOf(row[0]), SolveOptions(), cache));
  }
  for (bool ended = false; !ended;) {
    ended = true;
    for (const auto& solver : solvers) {
      Work turn(20'000);
      ended = solver->advance(turn) && ended;
    }
  }
  std::uint64_t nodes = 0;
  for (const auto& solver : solvers) {
    requireSolved(solver->puzzle(), solver->result(), 39);
    REQUIRE(solver->result().moves == solve(solver->puzzle(), {}, cache).moves);
    nodes += solver->result().nodes;
  }
  // The table's price, and then a short walk each.
  REQUIRE(nodes < 3'000'000 + 200 * solvers.size());
}

TEST_CASE("for a goal with no symmetry, auto builds large patterns only if no more fits") {
  const Puzzle puzzle = puzzleOf("*0010/00111/01101/00110/11010", "01101/01100/10010/11001/*0101");
  std::vector<Result> results;
  for (const std::uint64_t memory : {64 * megabyte, 20 * megabyte}) {
    TableCache cache;
    results.push_back(solve(puzzle, {.budget = {.maxMemory = memory}}, cache));
    requireSolved(puzzle, results.back(), 48);
    GoalTables& tables = *cache.tablesFor(puzzle.goal, memory);
    REQUIRE(tables[Tier::Complete].ready() == (memory == 64 * megabyte));
    REQUIRE(tables[Tier::LargePatterns].ready() == (memory == 20 * megabyte));
  }
  REQUIRE(results[0].moves == results[1].moves);
}

TEST_CASE("an easy position builds no table") {
  TableCache cache;
  const Result result = solve(puzzleOf("11111/01111/00011/00001/0*000"), {}, cache);
  REQUIRE(result.algorithm == Algorithm::Ida);
  REQUIRE(result.nodes == 2);
  REQUIRE(cache.memory() < megabyte / 16);
}

TEST_CASE("how a search is sliced changes neither its result nor its node count") {
  const auto check = [](const Puzzle& puzzle, const SolveOptions& options) {
    TableCache unsliced;
    const Result whole = solve(puzzle, options, unsliced);
    for (const int units : {1, 7}) {
      TableCache cache;
      Solver solver(puzzle, options, cache);
      runInSlices(solver, units);
      REQUIRE(solver.result().status == whole.status);
      REQUIRE(solver.result().moves == whole.moves);
      REQUIRE(solver.result().nodes == whole.nodes);
    }
  };
  for (const auto& [options, reach] : variants)
    check(puzzleOf(reach >= 18 ? longSample : sample), options);
  check(puzzleOf("11111/11111/*****/00000/00000"), {.budget = {.maxNodes = 200'000}});
}

TEST_CASE("a search pauses when its work is spent, and says how far it is") {
  for (const auto& [options, reach] : variants) {
    TableCache cache;
    Solver solver(puzzleOf(hardest), options, cache);
    Work first(1000);
    REQUIRE_FALSE(solver.advance(first));
    const Progress early = solver.progress();
    Work second(200'000);
    REQUIRE_FALSE(solver.advance(second));
    const Progress later = solver.progress();
    REQUIRE((later.nodes > early.nodes || later.percent > early.percent));
    REQUIRE(later.memory > 0);
  }
}

TEST_CASE("maxMoves is proved, not guessed") {
  for (auto [options, reach] : variants) {
    options.maxMoves = 7;
    requireSolved(puzzleOf(sample), solve(puzzleOf(sample), options, warmCache()), 7);
    options.maxMoves = 6;
    const Result result = solve(puzzleOf(sample), options, warmCache());
    REQUIRE(result.status == Status::BeyondLimit);
    REQUIRE(result.lowerBound == 7);
    REQUIRE_FALSE(result.moves);
    options.maxMoves = 0;
    REQUIRE(solve(puzzleOf(standardGoal), options, warmCache()).status == Status::Solved);
  }
}

TEST_CASE("past its nodes a search is undecided, with a true lower bound") {
  for (auto [options, reach] : variants) {
    options.budget.maxNodes = 30;
    const Result result = solve(puzzleOf(hardest), options, warmCache());
    REQUIRE(result.status == Status::Undecided);
    REQUIRE(result.nodes == 30);
    // The table learns the distance only at the end of its walk. The others prove more as they go.
    const bool walked = result.algorithm == Algorithm::Table;
    const Puzzle puzzle = puzzleOf(hardest);
    const bool informed = result.algorithm == Algorithm::Ida;
    if (!walked)
      REQUIRE(result.lowerBound >=
              (informed ? MisplacedHeuristic(puzzle).at(puzzle.start).moves : 3));
    REQUIRE(result.lowerBound <= 39);
    REQUIRE(result.reason->text() == "the budget of 30 nodes ran out");
  }
}

TEST_CASE("past its memory a search is undecided") {
  for (const Algorithm algorithm :
       {Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Table, Algorithm::Ida}) {
    const Result result =
        solveCold(hardest, {.algorithm = algorithm, .budget = {.maxMemory = megabyte}});
    REQUIRE(result.status == Status::Undecided);
    REQUIRE(result.algorithm == algorithm);
    REQUIRE(result.reason->text() == "the budget of 1 MB ran out");
  }
}

TEST_CASE("auto makes do with the tables that fit") {
  for (const std::uint64_t memory : {megabyte, 4 * megabyte}) {
    TableCache cache;
    const Puzzle puzzle = puzzleOf(longSample);
    requireSolved(puzzle, solve(puzzle, {.budget = {.maxMemory = memory}}, cache), 18);
    REQUIRE(cache.memory() <= memory);
  }
}

TEST_CASE("the misplaced bound ignores the empty square and rounds up to the parity") {
  const MisplacedHeuristic bound(standard::puzzle(standard::goal));
  REQUIRE(bound.at(standard::goal).moves == 0);
  REQUIRE(bound.at(puzzleOf("11111/01111/00011/00001/0*000").start).moves == 1);
  // Three knights are out of place, and the empty square is on the goal's colour.
  const auto estimate = bound.at(puzzleOf("*0111/11111/00111/00001/00000").start);
  REQUIRE(estimate.misplaced == 3);
  REQUIRE(estimate.moves == 4);
}

}  // namespace knights::test
