#include "knights/model/writer.hpp"
#include "knights/search/beam.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

// With only two empty squares, this is beyond any budget that a test gives.
const std::string crowdedBoard = "110110/111000/110101/10000*/*10100/010011";

void requireSame(const Result& a, const Result& b) {
  REQUIRE(a.status == b.status);
  REQUIRE(a.moves == b.moves);
  REQUIRE(a.lowerBound == b.lowerBound);
  REQUIRE(a.nodes == b.nodes);
}

}  // namespace

TEST_CASE("auto keeps within the known bounds on the boards of reach.tsv, and proves most") {
  int proved = 0;
  for (const auto& row : fixtureRows("reach.tsv")) {
    CAPTURE(row[0]);
    const Puzzle puzzle = puzzleOf(row[0], row[1]);
    const Result result = solve(puzzle, {.budget = {.maxNodes = 300'000}}, warmCache());
    proved += result.status == Status::Undecided ? 0 : 1;
    REQUIRE((result.status == Status::Unsolvable) == (row[2] == "unsolvable"));
    if (result.status == Status::Unsolvable) continue;
    REQUIRE(result.lowerBound <= std::stoi(row[3]));
    if (!result.moves) continue;
    replay(puzzle, *result.moves);
    REQUIRE(result.moves->size() >= std::stoul(row[2]));
  }
  REQUIRE(proved >= 74);
}

TEST_CASE("the beam comes within four moves of the bound on the crowded boards of stubborn.tsv") {
  const auto rows = fixtureRows("stubborn.tsv");
  for (const auto& [row, wanted] : {std::pair{4U, 64}, {5U, 88}}) {
    const Puzzle puzzle =
        *readPuzzle(rows[row][1], {{"rules", rows[row][0]}, {"goal", rows[row][2]}});
    Beam beam(puzzle, {});
    beam.resume({.maxNodes = 5'000'000}, wanted);  // it ends at the first solution of that length
    beam.runToEnd();
    requireSolved(puzzle, beam.result(), wanted);
  }
}

TEST_CASE("two ranks a side on a chessboard need 96 moves") {
  const Puzzle puzzle =
      puzzleOf("11111111/11111111/********/********/********/********/00000000/00000000");
  requireSolved(puzzle, solve(puzzle, {.budget = {.maxNodes = 200'000}}, warmCache()), 96);
}

TEST_CASE("the parts of a large board are solved one by one, and their distances add up") {
  const auto twice = [](const std::string& part) { return part + "/xxxx/xxxx/" + part; };
  const std::string part = "1111/*10*/0000";
  for (const RuleSet rules : {RuleSet::Free, RuleSet::Runs}) {
    Puzzle one = puzzleOf(part);
    Puzzle both = puzzleOf(twice(part));
    one.rules = both.rules = rules;
    const Result half = solve(one, {}, warmCache());
    const Result whole = solve(both, {}, warmCache());
    requireSolved(both, whole, 2 * half.lowerBound);
    REQUIRE(whole.nodes <= AutoTuning().opening + 2 * half.nodes);

    Solver sliced(both, {.budget = {.maxMemory = 20'000}}, warmCache());
    runInSlices(sliced, 13);
    REQUIRE(sliced.result().reason->code() == "memory-budget");
    sliced.raise({});
    runInSlices(sliced, 13);
    requireSame(sliced.result(), whole);
  }
}

TEST_CASE("the solutions that released links show are kept, move for move") {
  const auto rows = fixtureRows("reach_released_moves.tsv");
  REQUIRE(rows.size() > 20);
  for (const auto& row : rows) {
    const Puzzle puzzle = puzzleOf(row[0], row[1]);
    TableCache cache;  // a cold one, so that the searches below the complete table run
    const Result result = solve(puzzle, {}, cache);
    std::string moves;
    for (const Move move : result.moves.value()) moves += writeMove(puzzle.board, move) + " ";
    REQUIRE(moves == row[2] + " ");
  }
}

TEST_CASE("a raised budget of nodes goes on from where the search stopped") {
  for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::Ida, Algorithm::Bfs,
                                    Algorithm::Bidirectional, Algorithm::AStar, Algorithm::Dfs}) {
    const Puzzle puzzle = puzzleOf(crowdedBoard);
    Solver solver(puzzle, {.algorithm = algorithm, .budget = {0}}, warmCache());
    for (const std::uint64_t nodes : {1, 777, 50'000, 70'001, 200'000}) {
      solver.runToEnd();
      solver.raise({nodes});
      runInSlices(solver, 1013);
      REQUIRE(solver.result().nodes == nodes);
    }
    requireSame(solver.result(),
                solve(puzzle, {.algorithm = algorithm, .budget = {200'000}}, warmCache()));
  }
}

TEST_CASE("a raised budget of memory goes on from where the search stopped") {
  const Puzzle puzzle = puzzleOf("1111/1111/****/0000/0000");
  for (const Algorithm algorithm : {Algorithm::Bidirectional, Algorithm::AStar}) {
    const Puzzle nearer = algorithm == Algorithm::AStar ? puzzle : puzzleOf(longSample);
    Solver solver(nearer, {.algorithm = algorithm, .budget = {{}, 50'000}}, warmCache());
    solver.runToEnd();
    REQUIRE(solver.result().status == Status::Undecided);
    solver.raise({});
    solver.runToEnd();
    requireSame(solver.result(), solve(nearer, {algorithm}, warmCache()));
  }
}

TEST_CASE("auto keeps to its memory, and its solution and bound only improve as it goes") {
  const Puzzle puzzle = puzzleOf(crowdedBoard);
  Solver solver(puzzle, {.budget = {1'500'000, 4 * megabyte}}, warmCache());
  std::size_t shortest = SIZE_MAX;
  int bound = 0;
  for (Work work(50'000); !solver.advance(work); work = Work(50'000)) {
    const Progress now = solver.progress();
    REQUIRE(now.memory <= 4 * megabyte);
    REQUIRE(now.lowerBound >= bound);
    bound = now.lowerBound;
    if (const auto& moves = solver.result().moves) {
      REQUIRE(moves->size() <= shortest);
      shortest = moves->size();
    }
  }
  REQUIRE(shortest < 100);
  REQUIRE(bound >= 54);
  REQUIRE(solver.result().nodes == 1'500'000);
}

}  // namespace knights::test
