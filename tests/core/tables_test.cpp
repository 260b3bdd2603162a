#include "knights/queries/census.hpp"
#include "knights/standard/pattern_heuristic.hpp"
#include "knights/standard/verify.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

Census censusOf(const Puzzle& puzzle, const Budget& budget = {}) {
  CensusTaker taker(puzzle, budget, warmCache());
  taker.runToEnd();
  return taker.census();
}

void buildAll(GoalTables& tables) {
  for (const Tier tier : {Tier::SmallPatterns, Tier::LargePatterns, Tier::Complete})
    tables[tier].runToEnd();
}

}  // namespace

TEST_CASE("the census of the standard goal") {
  std::vector<std::uint64_t> expected;
  for (const auto& row : fixtureRows("census.tsv")) expected.push_back(std::stoull(row[1]));
  const Census census = censusOf(standard::puzzle(standard::goal));
  REQUIRE(census.status == Status::Solved);
  REQUIRE(census.layers == expected);
  REQUIRE(census.positions() == 67'603'900);
}

TEST_CASE("a census past its budget is undecided, and keeps the layers that are whole") {
  const Puzzle puzzle = standard::puzzle(standard::goal);
  const Census few = censusOf(puzzle, {.maxNodes = 100});
  REQUIRE(few.status == Status::Undecided);
  REQUIRE(few.layers == std::vector<std::uint64_t>{1, 8, 14, 38});
  REQUIRE(censusOf(puzzle, {.maxMemory = 4 * megabyte}).reason->code() == "memory-budget");
  REQUIRE(censusOf(puzzleOf("1111/****/****/0000"), {.maxNodes = 100}).status == Status::Undecided);
}

TEST_CASE("in every pattern, no move joins two squares of the lane") {
  for (const Pattern& pattern :
       {completePattern, smallPatterns[0], smallPatterns[1], largePatterns[0], largePatterns[1]}) {
    SquareSet lane;
    for (const Square square : standard::board.squares) {
      if (pattern.bit(square) % 256 != 0) lane.add(square);
    }
    REQUIRE(lane.size() == (pattern.complete() ? 8 : 7));
    for (const Square square : lane) REQUIRE((gridJumps[square] & lane).empty());
  }
}

TEST_CASE("a position and its mirror image are equally far from the goal") {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Position start = randomPosition(random, standard::board, 12, 12);
    const auto distance = [](const Position& from) {
      return solve(standard::puzzle(from), {Algorithm::Ida}, warmCache()).lowerBound;
    };
    REQUIRE(distance(start) == distance(standard::mirror(start)));
  }
}

TEST_CASE("tables serve goals with no symmetry and any number of each colour") {
  Random random(2);
  for (const int black : {0, 5, 12, 17}) {
    const Position goal = randomPosition(random, standard::board, 24 - black, black);
    const Census census = censusOf({standard::board, goal, goal});
    std::uint64_t colourings = 1;
    for (int i = 1; i <= black; ++i) colourings = colourings * (25 - i) / i;
    REQUIRE(census.positions() == 25 * colourings);

    for (int i = 0; i < 10; ++i) {
      const Puzzle puzzle{standard::board,
                          randomPosition(random, standard::board, 24 - black, black), goal};
      const Result walk = solve(puzzle, {Algorithm::Table}, warmCache());
      requireSolved(puzzle, solve(puzzle, {Algorithm::Ida}, warmCache()), walk.lowerBound);
      const Result bfs =
          solve(puzzle, {.algorithm = Algorithm::Bidirectional, .maxMoves = 18}, warmCache());
      REQUIRE(bfs.lowerBound == std::min(walk.lowerBound, 19));
    }
  }
}

TEST_CASE("the cache keeps a goal's tables, and drops old goals to stay within its budget") {
  TableCache cache;
  const std::uint64_t budget = Limits().maxMemory;
  const auto first = cache.tablesFor(standard::goal, budget);
  Random random(3);
  for (int i = 0; i < 6; ++i) {
    const auto tables = cache.tablesFor(randomPosition(random, standard::board, 2, 22), budget);
    (*tables)[Tier::Complete].runToEnd();
    REQUIRE(cache.memory() <= TableCache::spareMemory + tables->memory());
    if (i == 0) REQUIRE(cache.tablesFor(standard::goal, budget) == first);
  }
  REQUIRE(cache.tablesFor(standard::goal, budget) != first);
}

// `knights verify` proves the standard goal. Three black knights make the same proof quick.
TEST_CASE("the proof holds, and fails when any one bit is flipped") {
  Random random(4);
  GoalTables tables(randomPosition(random, standard::board, 21, 3));
  buildAll(tables);
  const DistanceTable& table = tables[Tier::Complete].table();

  const auto proof = verify(tables, [&](const Position& at) { return table.mark(at); });
  REQUIRE_FALSE(proof->flaw);
  REQUIRE(proof->positions == 25 * 2024);

  for (int i = 0; i < 12; ++i) {
    const Position flipped =
        i == 0 ? tables.goal() : randomPosition(random, standard::board, 21, 3);
    const auto broken =
        verify(tables, [&](const Position& at) { return table.mark(at) != (at == flipped); });
    REQUIRE(broken->flaw);
  }
}

TEST_CASE("a pattern bound got move by move equals the one got from nothing") {
  GoalTables tables(standard::goal);
  Random random(5);
  for (const Tier tier : {Tier::SmallPatterns, Tier::LargePatterns}) {
    tables[tier].runToEnd();
    const PatternHeuristic bound(tables[tier]);
    REQUIRE(bound.at(standard::goal).moves == 0);
    for (int i = 0; i < 500; ++i) {
      const Position position = randomPosition(random, standard::board, 12, 12);
      for (LegalMoves moves(standard::board, position); !moves.done();) {
        const Move move = moves.next();
        REQUIRE(bound.after(bound.at(position), position, move).moves ==
                bound.at(position.after(move)).moves);
      }
    }
  }
}

}  // namespace knights::test
