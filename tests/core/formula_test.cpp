#include <cmath>
#include <map>
#include <set>

#include "knights/formula/assessor.hpp"
#include "knights/formula/formula.hpp"
#include "knights/formula/table_survey.hpp"
#include "knights/formula/term_tables.hpp"
#include "knights/formula/user_solver.hpp"
#include "knights/model/any_rules.hpp"
#include "knights/model/writer.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

Puzzle under(RuleSet rules, Puzzle puzzle) {
  puzzle.rules = rules;
  return puzzle;
}

std::unique_ptr<UserHeuristic> estimateOf(const std::string& formula, const Puzzle& puzzle) {
  auto estimate = makeHeuristic(formula, puzzle, {}, warmCache());
  REQUIRE(estimate);
  return std::move(*estimate);
}

// The estimate of a puzzle's start, or else the error.
std::string valueOf(const std::string& formula, const Puzzle& puzzle = puzzleOf(sample)) {
  auto made = makeHeuristic(formula, puzzle, {}, warmCache());
  if (!made) return made.error().text();
  UserHeuristic& estimate = **made;
  Work work = Work::unlimited();
  REQUIRE(estimate.prepare(work));
  const int value = estimate.estimate(puzzle, puzzle.start);
  return estimate.error() ? estimate.error()->text() : std::to_string(value);
}

Assessment assessed(const std::string& formula, const Puzzle& puzzle, const Budget& budget = {},
                    std::int64_t slice = 1'000'000) {
  Assessor assessor(puzzle, budget, estimateOf(formula, puzzle));
  runInSlices(assessor, slice);
  REQUIRE_FALSE(assessor.error());
  return assessor.assessment();
}

// All the figures, which do not depend on the order of the positions.
std::string summary(const Assessment& assessment) {
  std::string text = assessment.inconsistency ? "inconsistent" : "no bad move";
  for (const Assessment::Layer& layer : assessment.layers) {
    for (const auto figure : {layer.count, layer.sum, layer.overestimates})
      text += ' ' + std::to_string(figure);
    text += ' ' + std::to_string(layer.least) + '-' + std::to_string(layer.most);
  }
  return text;
}

// Solves every arrangement by itself, and tries every move.
Assessment assessedPlainly(const std::string& formula, const Puzzle& puzzle) {
  const auto estimate = estimateOf(formula, puzzle);
  Work work = Work::unlimited();
  estimate->prepare(work);
  std::multimap<int, Puzzle> solvable;
  const std::uint64_t all = puzzle.board.squares.bits();
  for (std::uint64_t white = all; white != 0; white = (white - 1) & all) {
    if (SquareSet(white).size() != puzzle.goal.white.size()) continue;
    for (std::uint64_t black = all ^ white; black != 0; black = (black - 1) & (all ^ white)) {
      if (SquareSet(black).size() != puzzle.goal.black.size()) continue;
      for (const RuleSet rules : std::set{puzzle.rules, nextTurn(puzzle.rules)}) {
        const Puzzle one{puzzle.board, {SquareSet(white), SquareSet(black)}, puzzle.goal, rules};
        const Result result = solve(one, {.algorithm = Algorithm::Bfs}, warmCache());
        if (result.status == Status::Solved) solvable.emplace(result.lowerBound, one);
      }
    }
  }
  Assessment assessment;
  for (const auto& [distance, one] : solvable) {
    const int value = estimate->estimate(one, one.start);
    assessment.addPosition({one.start, value, distance}, one.rules == puzzle.rules);
    for (auto moves = firstMoves(one); !moves.done();) {
      const Move move = moves.next();
      assessment.addMove(
          {one.start, move, value, estimate->estimate(one, one.after(one.start, move))});
    }
  }
  return assessment;
}

Result solvedWith(const std::string& formula, const Puzzle& puzzle,
                  const SolveOptions& options = {}) {
  UserSolver solver(puzzle, options, warmCache(), estimateOf(formula, puzzle));
  runInSlices(solver, 500);
  REQUIRE_FALSE(solver.error());
  return solver.result();
}

}  // namespace

TEST_CASE("formula: arithmetic is as usual, rounded down and never negative") {
  for (const auto& [formula, value] : {
           std::pair{"2 + 3 * 4", "14"},
           {"(2 + 3) * 4", "20"},
           {"20 - 5 - 3", "12"},
           {"48 / 4 / 2", "6"},
           {"7 / 2 * 2", "7"},
           {"7 / 2", "3"},
           {"0.29 * 100", "29"},
           {".5 * 9", "4"},
           {"3 - 5", "0"},
           {"- -3 * -2 + 10", "4"},
           {"MAX(1, 7, min(9, 3))", "7"},
           {"min(4)", "4"},
           {"２ ×（３＋１）", "8"},
           {"99999999999999999999", "1000000"},
       }) {
    CAPTURE(formula);
    REQUIRE(valueOf(formula) == value);
  }
  std::string deepest = "1";
  for (int depth = 0; depth < Formula::deepest; ++depth)
    deepest.insert(0, "max(0, 1 + 1 * ") += ')';
  REQUIRE(valueOf("1 + 1 * " + deepest) == "34");
}

TEST_CASE("formula: each term has its value") {
  const Puzzle ring = puzzleOf("1*1/***/0*0");
  REQUIRE(valueOf("white", puzzleOf("1*1/**0/0**", "1*1/***/0*0")) == "1");
  REQUIRE(valueOf("black", puzzleOf("1*1/**0/0**", "1*1/***/0*0")) == "0");
  REQUIRE(valueOf("differing", puzzleOf("1*1/**0/0**", "1*1/***/0*0")) == "2");
  REQUIRE(valueOf("misplaced", ring) == "4");
  REQUIRE(valueOf("nearest", ring) == "8");
  REQUIRE(valueOf("nearest", puzzleOf("0**/**0/***", "0**/***/*0*")) == "1");
  REQUIRE(valueOf("matching", ring) == "8");
  REQUIRE(valueOf("exact", ring) == "16");
  REQUIRE(valueOf("exact", under(RuleSet::Runs, ring)) == "7");
  REQUIRE(valueOf("exact", puzzleOf("1*0/***/0*1", "1*1/***/0*0")) == "1000000");
  REQUIRE(valueOf("exact", puzzleOf(hardest)) == "39");
  REQUIRE(valueOf("pattern") == "7");
  REQUIRE(valueOf("parity(2.5)") == "3");
  REQUIRE(valueOf("parity(3.5)") == "3");
  REQUIRE(valueOf("parity(3.5)", ring) == "4");
  REQUIRE(valueOf("2 * parity(3.5)", under(RuleSet::Runs, ring)) == "7");
}

TEST_CASE("formula: an error names its column and cause") {
  for (const auto& [formula, error] : std::vector<std::pair<std::string, std::string>>{
           {"2 * wite",
            "column 5: 'wite' is not a term; the terms are white, black, misplaced, differing, "
            "nearest, matching, pattern, exact, parity(x), min(x, y), max(x, y)"},
           {"", "column 1: a number, a term or '(' must come here"},
           {"white + ", "column 9: a number, a term or '(' must come here"},
           {"2 white", "column 3: +, -, * or / must come here, not 'white'"},
           {"1,5", "column 2: +, -, * or / must come here, not ','"},
           {"max(1, (2)", "column 4: this '(' is never closed"},
           {"(1))", "column 4: this ')' closes nothing"},
           {"white^2", "column 6: '^' has no meaning in a formula"},
           {"1 + min", "column 5: min takes its values as in min(white, black)"},
           {"parity(1, 2)", "column 1: parity takes its values as in parity(misplaced)"},
           {std::string(1'000'000, '1'), "column 1001: a formula has at most 1000 characters"},
           {std::string(900, '('), "column 33: brackets go at most 32 deep"},
           {"1 / (white - white)", "column 3: this divides by zero in the position " + sample},
       }) {
    REQUIRE(valueOf(formula) == "formula, " + error);
  }
}

TEST_CASE("formula: a search with it finds a solution, and proves only what holds without it") {
  const Puzzle puzzle = puzzleOf(longSample);
  for (const char* formula : {"misplaced", "3 * nearest", "pattern", "exact"}) {
    const Result result = solvedWith(formula, puzzle);
    REQUIRE(result.status == Status::Found);
    replay(puzzle, *result.moves);
    REQUIRE(result.lowerBound <= 18);
    if (formula[0] != '3') REQUIRE(result.moves->size() == 18);
  }
  REQUIRE(solvedWith("9 * misplaced", puzzle, {.maxMoves = 18}).status == Status::Undecided);

  UserSolver failing(puzzle, {}, warmCache(), estimateOf("1 / (white - 3)", puzzle));
  failing.runToEnd();
  REQUIRE(failing.error()->code() == "division-by-zero");
}

TEST_CASE("formula: a function serves as the estimate until it fails") {
  const Puzzle puzzle = puzzleOf(sample);
  int calls = 0;
  const auto failsAtFifty = [&](const std::string& text) {
    REQUIRE(text.size() == sample.size());
    return ++calls < 50 ? 1.5 : std::nan("");
  };
  UserSolver solver(puzzle, {}, warmCache(), makeHeuristic(failsAtFifty, puzzle));
  solver.runToEnd();
  REQUIRE(solver.error()->code() == "estimate-failed");
  REQUIRE(calls == 50);
}

TEST_CASE("formula: assess agrees with solving every position, under all the rules") {
  for (const RuleSet rules :
       {RuleSet::Free, RuleSet::Runs, RuleSet::WhiteFirst, RuleSet::BlackFirst}) {
    for (const char* goal : {"1*1/***/0*0", "1**x/0***/x**1"}) {
      const Puzzle puzzle = under(rules, puzzleOf(goal, goal));
      for (const char* formula : {"differing", "matching", "2 * white"}) {
        CAPTURE(rules, goal, formula);
        REQUIRE(summary(assessed(formula, puzzle, {}, 7)) ==
                summary(assessedPlainly(formula, puzzle)));
      }
      const Assessment exact = assessed("exact", puzzle);
      REQUIRE((exact.admissible() == true && exact.consistent() == true));
      REQUIRE(exact.meanEstimate() == exact.meanDistance());
    }
  }
}

TEST_CASE("formula: on the 5x5 board, the table's positions agree with a hash set") {
  for (const char* goal : {"00100/00*00/00000/00000/00001", "*1111/11111/11011/11111/01110"}) {
    const Puzzle puzzle = puzzleOf(goal, goal);
    for (const char* formula : {"differing", "parity(misplaced)", "max(white, 2 * black)",
                                "nearest", "exact * 0.9", "exact * 1.1", "100 * nearest"}) {
      CAPTURE(goal, formula);
      REQUIRE(summary(assessed(formula, puzzle)) ==
              summary(assessed(formula, puzzle,
                               {.maxMemory = TableSurvey::memoryFor(puzzle.goal) - 1})));
    }
  }
}

TEST_CASE("formula: the tables of terms give what the heuristics give") {
  Random random(26);
  for (const std::string& goal : {standardGoal, std::string("*1111/11111/11011/10101/01110")}) {
    const Puzzle puzzle = puzzleOf(goal, goal);
    TableSet tables(Tier::LargePatterns, puzzle.goal);
    tables.runToEnd();
    MatchingTable matchings(puzzle.goal);
    PatternTable patterns(tables);
    for (Work work(1000); !matchings.advance(work) || !patterns.advance(work);) work = Work(1000);

    const MatchingHeuristic matching(puzzle);
    for (int round = 0; round < 2000; ++round) {
      const Position position = round == 0
                                    ? puzzle.goal
                                    : randomPosition(random, puzzle.board, puzzle.goal.white.size(),
                                                     puzzle.goal.black.size());
      REQUIRE(matchings.at(position) == matching.at(position).moves);
      REQUIRE(patterns.at(position) == tables.lookups().at(position).largestDistance());
    }
  }
}

TEST_CASE(
    "formula: a survey that remembers, and skips mirror images, finds what a plain one does") {
  constexpr std::uint64_t withinElevenMoves = 122'209;
  const Puzzle puzzle = puzzleOf(standardGoal);
  // Those that multiply are inconsistent, the first of them only from ten moves out.
  for (const std::string formula :
       {"nearest", "nearest + 2 * max(0, exact - 9)", "90 * nearest", "max(matching, pattern)"}) {
    CAPTURE(formula);
    // To name a colour makes it try the images too.
    const Budget noMemo{withinElevenMoves, 64 * megabyte};
    const Assessment plain = assessed(formula + " + 0 * white", puzzle, noMemo);
    REQUIRE(plain.layers.size() == 12);
    REQUIRE(plain.inconsistency.has_value() == (formula.find('*') != std::string::npos));
    for (const Budget& budget : {Budget{withinElevenMoves}, noMemo}) {
      const Assessment quick = assessed(formula, puzzle, budget);
      REQUIRE(summary(quick) == summary(plain));
      if (plain.inconsistency)
        REQUIRE(quick.inconsistency->position == plain.inconsistency->position);
    }
  }
}

TEST_CASE("formula: a survey of the 5x5 board asks a function once about each position") {
  const Puzzle puzzle = puzzleOf(standardGoal);
  std::multiset<std::string> asked;
  const auto note = [&](const std::string& position) {
    asked.insert(position);
    return 0.0;
  };
  Assessor assessor(puzzle, {.maxNodes = 5000}, makeHeuristic(note, puzzle));
  assessor.runToEnd();
  REQUIRE(asked.size() == 5000);
  REQUIRE(std::set(asked.begin(), asked.end()).size() == 5000);
}

TEST_CASE("formula: counting the empty square overestimates on just 62 positions") {
  const Assessment assessment = assessed("differing", puzzleOf(standardGoal));
  REQUIRE(assessment.status == Status::Solved);
  REQUIRE(assessment.overestimates() == 62);
  REQUIRE(assessment.counterexample->estimate == 2);
  REQUIRE(assessment.counterexample->distance == 1);
  REQUIRE(assessment.inconsistency->estimate == assessment.inconsistency->estimateAfter + 2);
  const auto census = fixtureRows("census.tsv");
  REQUIRE(assessment.layers.size() == census.size());
  for (std::size_t distance = 0; distance < census.size(); ++distance) {
    REQUIRE(std::to_string(assessment.layers[distance].count) == census[distance][1]);
  }
}

TEST_CASE("formula: past the budget, assess gives only the verdicts that are already false") {
  for (const std::string& goal : {standardGoal, std::string("111*/****/****/*000")}) {
    const Puzzle puzzle = puzzleOf(goal, goal);
    const Assessment open = assessed("misplaced", puzzle, {.maxNodes = 1000});
    REQUIRE(open.reason->code() == "node-budget");
    REQUIRE((open.positions > 1 && open.positions <= 1000));
    REQUIRE((!open.admissible().has_value() && !open.consistent().has_value()));
    const Assessment refuted = assessed("differing", puzzle, {.maxNodes = 1000});
    REQUIRE(refuted.status == Status::Undecided);
    REQUIRE((refuted.admissible() == false && refuted.consistent() == false));
  }
}

}  // namespace knights::test
