#include <map>
#include <set>

#include "knights/notation/writer.hpp"
#include "knights/solver/analyzer.hpp"
#include "knights/solver/generator.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

std::vector<std::string> draw(const Puzzle& puzzle, const GenerateOptions& options) {
  Generator generator(puzzle, options);
  runInSlices(generator, 5000);
  REQUIRE_FALSE(generator.error());
  REQUIRE(generator.warning().has_value() == (generator.positions().size() < options.count));
  std::vector<std::string> positions;
  for (std::size_t i = 0; i < generator.positions().size(); ++i) {
    positions.push_back(writePosition(puzzle.board, generator.positions()[i]));
  }
  return positions;
}

std::set<std::string> setOf(const std::vector<std::string>& items) {
  return {items.begin(), items.end()};
}

constexpr Puzzle atGoal = standard::puzzle(standard::goal);

}  // namespace

TEST_CASE("analysis counts the shortest solutions and scores every move") {
  for (const auto& row : fixtureRows("positions.tsv")) {
    CAPTURE(row[0]);
    const Puzzle puzzle = puzzleOf(row[0]);
    Analyzer analyzer(puzzle, {}, warmCache());
    analyzer.runToEnd();
    const Analysis& analysis = analyzer.analysis();
    REQUIRE(analysis.status == Status::Solved);
    REQUIRE(analysis.distance == std::stoi(row[1]));
    if (!row[2].empty()) REQUIRE(analysis.solutions == row[2]);
    REQUIRE(static_cast<int>(analysis.moves.size()) ==
            puzzle.board.jumpsFrom(Pattern::emptySquare(puzzle.start)).size());
    for (const auto& [move, distance, unsolvable] : analysis.moves) {
      REQUIRE(distance == solve(puzzle.from(puzzle.start.after(move)), {}, warmCache()).lowerBound);
    }
  }
}

TEST_CASE("a count that outgrows its digits says so") {
  BigCount count = BigCount::one();
  const auto doubleIt = [&](int times) {
    for (int i = 0; i < times; ++i) count.add(BigCount(count));
  };
  doubleIt(100);
  REQUIRE(count.decimal() == "1267650600228229401496703205376");
  doubleIt(79);
  REQUIRE_FALSE(count.overflowed());
  doubleIt(1);
  BigCount sum;
  sum.add(count);
  REQUIRE(sum.overflowed());
}

TEST_CASE("generated positions are distinct and at exactly the distance") {
  for (const int moves : {0, 1, 2, 11, 24}) {
    const auto positions = draw(atGoal, {.moves = moves, .count = 50, .seed = 1});
    REQUIRE(positions.size() ==
            std::map<int, std::size_t>{{0, 1}, {1, 8}, {2, 14}, {11, 50}, {24, 50}}[moves]);
    REQUIRE(setOf(positions).size() == positions.size());
    for (const std::string& start : positions) {
      REQUIRE(solve(puzzleOf(start), {}, warmCache()).lowerBound == moves);
    }
  }
}

TEST_CASE("asking for too many gives all that exist") {
  std::set<std::string> farthest;
  for (const auto& row : fixtureRows("farthest.tsv")) farthest.insert(row[0]);
  REQUIRE(setOf(draw(atGoal, {.moves = 39, .count = 100})) == farthest);
}

TEST_CASE("a distance that no position has is an error") {
  Generator generator(atGoal, {.moves = 40});
  generator.runToEnd();
  REQUIRE(generator.error()->text() == "no position needs 40 move(s): the farthest needs 39");
  REQUIRE_FALSE(generator.undecided());
}

TEST_CASE("the seed decides the draw") {
  REQUIRE(draw(atGoal, {6, 5, 7}) == draw(atGoal, {6, 5, 7}));
  REQUIRE(draw(atGoal, {6, 5, 7}) != draw(atGoal, {6, 5, 8}));
}

TEST_CASE("every position of a layer is as likely as any other, in every place of the draw") {
  const Puzzle guarini = puzzleOf("1*1/***/0*0");
  constexpr int draws = 4000;
  for (const std::size_t place : {0, 2}) {
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < draws; ++seed) ++counts[draw(guarini, {1, 3, seed})[place]];
    REQUIRE(counts.size() == 8);
    constexpr double expected = draws / 8.0;
    double chiSquared = 0;
    for (const auto& [position, count] : counts)
      chiSquared += (count - expected) * (count - expected) / expected;
    REQUIRE(chiSquared < 24.3);  // with 7 degrees of freedom, chance passes this once in 1,000
  }
}

}  // namespace knights::test
