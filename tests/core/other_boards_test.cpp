#include <cstdlib>
#include <deque>
#include <map>

#include "knights/bounds/matching_bound.hpp"
#include "knights/notation/writer.hpp"
#include "knights/search/beam.hpp"
#include "knights/solver/analyzer.hpp"
#include "knights/solver/census.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

struct Truth {
  int distance;
  std::uint64_t solutions;
};

// The plainest search that could be right: every position that reaches the goal, as text.
std::map<std::string, Truth> searchEverything(const std::string& goal, int columns) {
  std::map<std::string, Truth> found{{goal, {0, 1}}};
  const int width = columns + 1;
  const int size = static_cast<int>(goal.size());
  for (std::deque<std::string> queue{goal}; !queue.empty(); queue.pop_front()) {
    const Truth here = found[queue.front()];
    for (int from = 0; from < size; ++from) {
      for (int to = 0; to < size; ++to) {
        if (std::abs((from / width - to / width) * (from % width - to % width)) != 2) continue;
        std::string next = queue.front();
        if ((next[from] != '0' && next[from] != '1') || next[to] != '*') continue;
        std::swap(next[from], next[to]);
        const auto [entry, fresh] = found.insert({next, {here.distance + 1, 0}});
        if (fresh) queue.push_back(next);
        if (entry->second.distance > here.distance) entry->second.solutions += here.solutions;
      }
    }
  }
  return found;
}

Analysis analysisOf(const Puzzle& puzzle, const Budget& budget = {}) {
  Analyzer analyzer(puzzle, budget, warmCache());
  runInSlices(analyzer, 1000);
  return analyzer.analysis();
}

void checkSolvable(const Puzzle& puzzle, const std::map<std::string, Truth>& truths) {
  const auto truthOf = [&](const Position& at) {
    return truths.at(writePosition(puzzle.board, at));
  };
  const auto [distance, solutions] = truthOf(puzzle.start);
  for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::Bfs, Algorithm::Bidirectional,
                                    Algorithm::Table, Algorithm::Ida}) {
    requireSolved(puzzle, solve(puzzle, {algorithm}, warmCache()), distance);
  }
  if (distance <= 12) {
    requireSolved(puzzle, solve(puzzle, {Algorithm::Ida, Heuristic::Misplaced}, warmCache()),
                  distance);
  }
  Beam beam(puzzle, {});
  beam.resume({.maxNodes = 10'000'000}, distance);
  beam.runToEnd();
  requireSolved(puzzle, beam.result(), distance);

  const Analysis analysis = analysisOf(puzzle);
  REQUIRE(analysis.distance == distance);
  REQUIRE(analysis.solutions == std::to_string(solutions));
  const MatchingBound bound(puzzle);
  for (const auto& [move, after, unsolvable] : analysis.moves) {
    const Position next = puzzle.start.after(move);
    REQUIRE(after == truthOf(next).distance);
    REQUIRE(bound.at(next).moves <= after);
    REQUIRE(bound.at(next).moves == bound.after(bound.at(puzzle.start), puzzle.start, move).moves);
  }
}

void checkUnsolvable(const Puzzle& puzzle) {
  for (const Algorithm algorithm :
       {Algorithm::Auto, Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Table}) {
    const Result result = solve(puzzle, {algorithm}, warmCache());
    REQUIRE(result.status == Status::Unsolvable);
    REQUIRE(result.reason);
  }
  // IDA* remembers no positions, so on a board with a cycle it can only run out of budget.
  const Result ida =
      solve(puzzle, {.algorithm = Algorithm::Ida, .budget = {.maxNodes = 5000}}, warmCache());
  REQUIRE((ida.status == Status::Unsolvable || ida.status == Status::Undecided));
  REQUIRE(analysisOf(puzzle).solutions == "0");
}

std::string reasonFor(const std::string& start, const std::string& goal) {
  const Result result = solve(puzzleOf(start, goal), {}, warmCache());
  REQUIRE(result.status == Status::Unsolvable);
  return result.reason->text();
}

}  // namespace

TEST_CASE("on random small boards, every algorithm agrees with an exhaustive search") {
  Random random(6);
  int solvable = 0;
  constexpr int rounds = 400;
  for (int round = 0; round < rounds; ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    const std::string start = writePosition(puzzle.board, puzzle.start);
    const std::string goal = writePosition(puzzle.board, puzzle.goal);
    CAPTURE(start, goal);
    const auto truths = searchEverything(goal, puzzle.board.columns);
    if (truths.contains(start)) {
      ++solvable;
      checkSolvable(puzzle, truths);
    } else {
      checkUnsolvable(puzzle);
    }

    std::vector<std::uint64_t> layers;
    for (const auto& [position, truth] : truths) {
      layers.resize(std::max<std::size_t>(layers.size(), truth.distance + 1));
      ++layers[truth.distance];
    }
    CensusTaker taker(puzzle, {}, warmCache());
    taker.runToEnd();
    REQUIRE(taker.census().layers == layers);
  }
  REQUIRE(solvable > rounds / 4);
  REQUIRE(solvable < rounds * 3 / 4);
}

TEST_CASE("the classics get their answers and their counts") {
  for (const auto& row : fixtureRows("classics.tsv")) {
    CAPTURE(row[0]);
    const Puzzle puzzle = puzzleOf(row[1], row[2]);
    const Result result = solve(puzzle, {}, warmCache());
    if (row[3] == "unsolvable") {
      REQUIRE(result.status == Status::Unsolvable);
    } else {
      requireSolved(puzzle, result, std::stoi(row[3]));
    }
    if (!row[4].empty()) REQUIRE(analysisOf(puzzle).solutions == row[4]);
  }
}

TEST_CASE("an unsolvable puzzle has a reason that a person can follow") {
  REQUIRE(reasonFor("1*1/***/0*0", "1*0/***/0*1") ==
          "all 280 reachable positions were searched, and none is the goal");
  REQUIRE(reasonFor("1**/*0*/***", "1*0/***/***") ==
          "the white knight on b2 is cut off: the squares it can reach hold 1 white knight(s), and "
          "0 in the goal");
  REQUIRE(reasonFor("1*/*0", "") == "no knight can move");
}

TEST_CASE("a board with no knights is solved already") {
  const Puzzle puzzle = puzzleOf("***/***");
  requireSolved(puzzle, solve(puzzle, {}, warmCache()), 0);
  REQUIRE(analysisOf(puzzle).solutions == "1");
}

TEST_CASE("out of reach, the result is some solution and a lower bound") {
  for (const char* start : {"110110/111000/110101/10000*/*10100/010011",
                            "0000000/1000000/1100000/111*000/1111100/1111110/1111111"}) {
    const Puzzle puzzle = puzzleOf(start);
    const Result result = solve(puzzle, {.budget = {.maxNodes = 2'000'000}}, warmCache());
    REQUIRE(result.status == Status::Undecided);
    REQUIRE(result.nodes == 2'000'000);
    REQUIRE(result.moves);
    replay(puzzle, *result.moves);
    REQUIRE(result.lowerBound >= MatchingBound(puzzle).at(puzzle.start).moves);
    REQUIRE(result.lowerBound < static_cast<int>(result.moves->size()));
  }
}

TEST_CASE("where solutions are too many to count, the moves still get their distances") {
  const Analysis analysis =
      analysisOf(puzzleOf("111111/******/******/******/******/000000"), {.maxNodes = 300'000});
  REQUIRE(analysis.status == Status::Undecided);
  REQUIRE(analysis.distance == 36);
  REQUIRE_FALSE(analysis.solutions);
  REQUIRE(analysis.moves.size() == 36);
  for (const auto& option : analysis.moves)
    REQUIRE((option.distance == 35 || option.distance == 37));

  Analyzer uncounted(puzzleOf("111111/******/******/******/******/000000"), {}, warmCache(), false);
  uncounted.runToEnd();
  REQUIRE(uncounted.analysis().status == Status::Solved);
  REQUIRE(uncounted.analysis().moves.back().distance == analysis.moves.back().distance);
}

}  // namespace knights::test
