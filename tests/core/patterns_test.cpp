#include <deque>
#include <map>

#include "knights/heuristics/pattern_database.hpp"
#include "knights/model/any_rules.hpp"
#include "support.hpp"

namespace knights::test::patterns {
namespace {

std::uint32_t indexOf(const Puzzle& puzzle, SquareSet homes, const Position& position) {
  std::uint32_t index = 0;
  int shift = 0;
  for (const Square home : homes) {
    const Square square = position.squaresOf(puzzle.goal.kindOn(home)).first();
    index |= std::uint32_t{PatternDatabase::digitOf(puzzle.board, square)} << shift;
    shift += PatternDatabase::bitsPerDigit(puzzle.board);
  }
  return index;
}

// Searches real positions from the goal, with the moves of the other pieces for free, and gives the
// least cost of each index. Positions are told apart by the index and the empty squares.
std::map<std::uint32_t, int> leastCosts(const Puzzle& puzzle, SquareSet homes) {
  std::map<std::pair<std::uint32_t, std::uint64_t>, int> settled;
  std::map<std::uint32_t, int> least;
  for (std::deque<std::pair<Position, int>> open{{puzzle.goal, 0}}; !open.empty();) {
    const auto [position, cost] = open.front();
    open.pop_front();
    const std::uint32_t index = indexOf(puzzle, homes, position);
    if (!settled.emplace(std::pair{index, position.occupied().bits()}, cost).second) continue;
    least.emplace(index, cost);
    for (auto moves = firstMoves(puzzle.from(position)); !moves.done();) {
      const Position next = position.after(moves.next());
      if (indexOf(puzzle, homes, next) == index) {
        open.emplace_front(next, cost);
      } else {
        open.emplace_back(next, cost + 1);
      }
    }
  }
  return least;
}

}  // namespace

TEST_CASE("patterns: a database has the fewest moves of its own pieces, or else a lower bound") {
  struct Case {
    std::string piece;
    std::string goal;
    bool exact;
  };
  for (const Case& each : {Case{"tile", "123/456/78*", true},
                           {"knight", "1 2 3 4/5 6 7 8/9 10 11 *", true},
                           {"tile", "123/456/7**", false},
                           {"rook", "123/456/78*", false},
                           {"king", "1234/567*", false}}) {
    CAPTURE(each.piece, each.goal);
    const Puzzle puzzle = *readPuzzle(each.goal, {{"piece", each.piece}, {"goal", each.goal}});
    const SquareSet firstFour(0b1'0000'0111);  // three on the top row, and one below
    PatternDatabase database(puzzle, firstFour);
    for (Work work(7); !database.advance(work);) work = Work(7);
    REQUIRE(database.ready());
    int largest = 0;
    for (const auto& [index, cost] : leastCosts(puzzle, database.homes())) {
      REQUIRE((each.exact ? database.movesAt(index) == cost : database.movesAt(index) <= cost));
      largest = std::max(largest, database.movesAt(index));
    }
    CHECK(largest >= 8);
  }
}

}  // namespace knights::test::patterns
