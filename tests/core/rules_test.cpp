#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>

#include "knights/interface/settings.hpp"
#include "knights/notation/writer.hpp"
#include "knights/solver/analyzer.hpp"
#include "knights/solver/census.hpp"
#include "knights/solver/replay.hpp"
#include "knights/watch/watch.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

// The plainest search that could be right. It works on text, and a state is a position followed by
// who is to move: '0', '1', or '?' for anyone.
class PlainSearch {
 public:
  struct Truth {
    int distance;
    std::uint64_t solutions;
    int jumps;  // the fewest of any shortest solution
  };

  explicit PlainSearch(const Puzzle& puzzle)
      : width_(puzzle.board.columns + 1), runs_(puzzle.rules == RuleSet::Runs) {
    const std::string goal = writePosition(puzzle.board, puzzle.goal);
    const bool turns = nextTurn(puzzle.rules) != puzzle.rules;
    std::deque<std::string> queue;
    for (const char turn : std::string(turns ? "01" : "?")) queue.push_back(goal + turn);
    for (const std::string& state : queue) truths[state] = {0, 1, 0};
    for (; !queue.empty(); queue.pop_front()) {
      const Truth here = truths[queue.front()];
      for (const auto& [before, jumps] : predecessors(queue.front())) {
        const auto [entry, fresh] = truths.insert({before, {here.distance + 1, 0, 1000}});
        if (fresh) queue.push_back(before);
        if (entry->second.distance != here.distance + 1) continue;
        entry->second.solutions += here.solutions;
        entry->second.jumps = std::min(entry->second.jumps, here.jumps + jumps);
      }
    }
  }

  static std::string startOf(const Puzzle& puzzle) {
    return writePosition(puzzle.board, puzzle.start) + "??01"[static_cast<int>(puzzle.rules)];
  }

  // The state after a move such as "a1-b3-c1", which must be legal.
  [[nodiscard]] std::string after(std::string state, const std::string& move) const {
    const int rows = static_cast<int>(state.size()) / width_;
    const auto index = [&](std::size_t at) {
      return (rows - (move[at + 1] - '0')) * width_ + (move[at] - 'a');
    };
    REQUIRE((runs_ || move.size() == 5));
    REQUIRE((state.back() == '?' || state.back() == state[index(0)]));
    for (std::size_t at = 3; at < move.size(); at += 3) {
      REQUIRE(canJump(state, index(at - 3), index(at)));
      std::swap(state[index(at - 3)], state[index(at)]);
    }
    return withTurnPassed(state);
  }

  std::map<std::string, Truth> truths;

 private:
  static std::string withTurnPassed(std::string state) {
    if (state.back() != '?') state.back() ^= 1;
    return state;
  }

  [[nodiscard]] bool canJump(const std::string& state, int from, int to) const {
    return (state[from] == '0' || state[from] == '1') && state[to] == '*' &&
           std::abs((from / width_ - to / width_) * (from % width_ - to % width_)) == 2;
  }

  // Each with the fewest jumps of the move.
  [[nodiscard]] std::map<std::string, int> predecessors(const std::string& state) const {
    const std::string base = withTurnPassed(state);
    const int size = static_cast<int>(state.size()) - 1;
    std::map<std::string, int> found{{base, 0}};
    std::deque<std::pair<std::string, int>> open;  // and where the moving knight stands
    for (int from = 0; from < size; ++from) {
      if (base.back() == '?' || base.back() == base[from]) open.emplace_back(base, from);
    }
    for (; !open.empty(); open.pop_front()) {
      const auto [text, from] = open.front();
      for (int to = 0; to < size; ++to) {
        if (!canJump(text, from, to)) continue;
        std::string next = text;
        std::swap(next[from], next[to]);
        if (found.insert({next, found[text] + 1}).second && runs_) open.emplace_back(next, to);
      }
    }
    found.erase(base);
    return found;
  }

  int width_;
  bool runs_;
};

Puzzle under(const std::string& rules, const std::string& start, const std::string& goal = "") {
  Settings settings;
  Warnings none;
  REQUIRE_FALSE(settings.set("rules", rules, none));
  Puzzle puzzle = puzzleOf(start, goal);
  puzzle.rules = settings.rules;
  return puzzle;
}

void checkSolution(const Puzzle& puzzle, const PlainSearch& plain, const Result& result) {
  std::string state = PlainSearch::startOf(puzzle);
  const PlainSearch::Truth truth = plain.truths.at(state);
  REQUIRE(result.status == Status::Solved);
  REQUIRE(result.lowerBound == truth.distance);
  REQUIRE(static_cast<int>(result.moves->size()) == truth.distance);
  int jumps = 0;
  for (const std::string& move : writeRoutes(puzzle, *result.moves)) {
    state = plain.after(state, move);
    jumps += static_cast<int>(move.size()) / 3;
  }
  REQUIRE(plain.truths.at(state).distance == 0);
  REQUIRE(jumps == truth.jumps);
}

void checkAnalysis(const Puzzle& puzzle, const PlainSearch& plain) {
  Analyzer analyzer(puzzle, {}, warmCache());
  runInSlices(analyzer, 100);
  const std::string start = PlainSearch::startOf(puzzle);
  REQUIRE(analyzer.analysis().distance == plain.truths.at(start).distance);
  REQUIRE(analyzer.analysis().solutions == std::to_string(plain.truths.at(start).solutions));
  for (const auto& [move, distance, unsolvable] : analyzer.analysis().moves) {
    const auto next =
        plain.truths.find(plain.after(start, writeRoute(puzzle.board, puzzle.start, move)));
    REQUIRE(unsolvable == (next == plain.truths.end()));
    if (!unsolvable) REQUIRE(distance == next->second.distance);
  }
}

void checkCensusAndDraws(const Puzzle& puzzle, const PlainSearch& plain) {
  const char turn = PlainSearch::startOf(puzzle).back();
  std::vector<std::uint64_t> layers;
  for (const auto& [state, truth] : plain.truths) {
    if (state.back() != turn) continue;
    layers.resize(std::max<std::size_t>(layers.size(), truth.distance + 1));
    ++layers[truth.distance];
  }
  CensusTaker taker(puzzle, {}, warmCache());
  taker.runToEnd();
  REQUIRE(taker.census().layers == layers);

  const int farthest = static_cast<int>(layers.size()) - 1;
  Generator generator(puzzle, {.moves = farthest, .count = 3});
  generator.runToEnd();
  REQUIRE(generator.positions().size() == std::min<std::uint64_t>(3, layers.back()));
  for (std::size_t i = 0; i < generator.positions().size(); ++i) {
    const std::string drawn = writePosition(puzzle.board, generator.positions()[i]);
    REQUIRE(plain.truths.at(drawn + turn).distance == farthest);
  }
}

// Returns whether the puzzle has a solution.
bool checkEverything(const Puzzle& puzzle) {
  const PlainSearch plain(puzzle);
  const auto truth = plain.truths.find(PlainSearch::startOf(puzzle));
  const bool solvable = truth != plain.truths.end();
  for (const Algorithm algorithm :
       {Algorithm::Auto, Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Table}) {
    CAPTURE(algorithm);
    const Result result = solve(puzzle, {algorithm}, warmCache());
    if (solvable) checkSolution(puzzle, plain, result);
    if (!solvable) REQUIRE(result.status == Status::Unsolvable);
  }
  if (solvable && truth->second.distance <= 9) {
    for (const Heuristic heuristic : heuristicsFor(puzzle)) {
      checkSolution(puzzle, plain, solve(puzzle, {Algorithm::Ida, heuristic}, warmCache()));
    }
  }
  if (solvable) checkAnalysis(puzzle, plain);
  checkCensusAndDraws(puzzle, plain);
  return solvable;
}

Replay replayOf(const Puzzle& puzzle, const std::string& text) {
  return replay(puzzle, *readMoveList(text, puzzle.board));
}

}  // namespace

TEST_CASE("rules: on random small boards, everything agrees with an exhaustive search") {
  Random random(16);
  for (const RuleSet rules : {RuleSet::Runs, RuleSet::WhiteFirst, RuleSet::BlackFirst}) {
    constexpr int rounds = 80;
    int solvable = 0;
    for (int round = 0; round < rounds; ++round) {
      Puzzle puzzle = randomPuzzle(random);
      puzzle.rules = rules;
      CAPTURE(PlainSearch::startOf(puzzle), writePosition(puzzle.board, puzzle.goal));
      solvable += checkEverything(puzzle) ? 1 : 0;
    }
    CHECK(solvable > rounds / 5);
    CHECK(solvable < rounds * 4 / 5);
  }
}

TEST_CASE("rules: the known puzzles get their answers") {
  for (const auto& row : fixtureRows("rules.tsv")) {
    CAPTURE(row[0], row[1]);
    const Puzzle puzzle = under(row[0], row[1], row[2]);
    const Result result = solve(puzzle, {}, warmCache());
    REQUIRE((result.status == Status::Unsolvable ? "unsolvable"
                                                 : std::to_string(result.moves->size())) == row[3]);
    if (puzzle.board.squares.size() <= 10) checkEverything(puzzle);
  }
}

TEST_CASE("rules: with one empty square, runs are the free rules, node for node") {
  TableCache first;
  TableCache second;
  const Result free = solve(puzzleOf(longSample), {}, first);
  const Result runs = solve(under("runs", longSample), {}, second);
  CHECK(runs.moves == free.moves);
  CHECK(runs.nodes == free.nodes);
  CHECK(heuristicsFor(under("runs", longSample)).size() == 3);
}

TEST_CASE("rules: under turns the 5×5 board has its patterns, and no complete table") {
  const Puzzle puzzle = under("black-first", sample, sample);
  Generator generator(puzzle, {.moves = 13, .count = 5});
  generator.runToEnd();
  REQUIRE(generator.positions().size() == 5);
  for (std::size_t i = 0; i < 5; ++i) {
    const Puzzle drawn{puzzle.board, generator.positions()[i], puzzle.goal, puzzle.rules};
    for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::Ida, Algorithm::Table}) {
      requireSolved(drawn, solve(drawn, {algorithm}, warmCache()), 13);
    }
  }
  const Puzzle whiteWouldWin = under("black-first", "11111/01111/00011/00001/0*000");
  CHECK(solve(whiteWouldWin, {Algorithm::Table}, warmCache()).status == Status::Unsolvable);
}

TEST_CASE("rules: a bound that counts jumps cannot be chosen for runs") {
  const Puzzle guarini = under("runs", "1*1/***/0*0");
  CHECK(checkOptions(guarini, {.heuristic = Heuristic::Matching})->code() == "bound-counts-jumps");
  CHECK(heuristicsFor(guarini) == std::vector{Heuristic::Misplaced});
}

TEST_CASE("rules: a written list is joined and judged") {
  const Puzzle runs = under("runs", "1*1/***/0*0");
  const Replay joined = replayOf(runs, "c1-a2 a1-b3 {one} b3-c1 {two}");
  REQUIRE(joined.length == 2);
  CHECK(joined.moves[1].text == "a1-b3-c1");
  CHECK(joined.moves[1].comment == "one two");
  CHECK(replayOf(runs, "a1-b3 b3-a1").fault->code() == "run-returns");
  CHECK(replayOf(runs, "a1-b3 b3-a1-c2").moves.size() == 1);
  CHECK(replayOf(runs, "a1-b3-c1").fault->code() == "square-taken");
  CHECK(replayOf(under("free", "1*1/***/0*0"), "a1-b3 b3-a1").moves.size() == 2);

  const Replay twice = replayOf(under("white-first", "1*1/***/0*0"), "a1-b3 c1-a2 a3-b1");
  CHECK(twice.fault->text() == "moves, line 1, column 7: move 2, c1-a2: it is black's turn");
  CHECK(twice.moves.size() == 1);
  CHECK(twice.length == 3);
}

TEST_CASE("rules: a watched search follows them") {
  for (const auto& [rules, distance] : {std::pair{"runs", 7}, {"white-first", 16}}) {
    for (const Algorithm algorithm : {Algorithm::Ida, Algorithm::Bfs, Algorithm::Bidirectional}) {
      watch::Watch search({under(rules, "1*1/***/0*0"), {algorithm}}, warmCache());
      search.aimAt(watch::Watch::lastStep);
      search.runToEnd();
      CHECK(search.run().result().status == Status::Solved);
      CHECK(search.run().result().lowerBound == distance);
    }
  }
}

}  // namespace knights::test
