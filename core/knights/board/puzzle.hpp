#pragma once

#include <initializer_list>

#include "knights/board/board.hpp"
#include "knights/board/position.hpp"

namespace knights {

// What counts as a move: see the folder rules/. Under turns it names who is to move at the start.
enum class RuleSet : std::uint8_t { Free, Runs, WhiteFirst, BlackFirst };

// The rule set for the rest of a game, one move later.
constexpr RuleSet nextTurn(RuleSet rules) {
  if (rules == RuleSet::WhiteFirst) return RuleSet::BlackFirst;
  return rules == RuleSet::BlackFirst ? RuleSet::WhiteFirst : rules;
}

// Start and goal have the same number of knights of each colour.
struct Puzzle {
  Board board;
  Position start;
  Position goal;
  RuleSet rules = RuleSet::Free;

  // The ways to place the knights, reachable or not.
  [[nodiscard]] constexpr double arrangements() const {
    double ways = 1;
    int free = board.squares.size();
    for (const int knights : {goal.white.size(), goal.black.size()}) {
      for (int placed = 1; placed <= knights; ++placed) ways = ways * free-- / placed;
    }
    return ways;
  }

  // What is left of the puzzle once play has reached `position`.
  [[nodiscard]] constexpr Puzzle from(const Position& position) const {
    return {board, position, goal, oddDistance(start, position) ? nextTurn(rules) : rules};
  }
  // The puzzle whose solutions are this one's, backwards. Whoever moved last moves first.
  [[nodiscard]] constexpr Puzzle reversed() const {
    return {board, goal, start, nextTurn(from(goal).rules)};
  }
};

namespace standard {

inline constexpr int side = 5;
inline constexpr int knightsOfEachColour = 12;
inline constexpr Board board{side, side, SquareSet(0x1f'1f'1f'1f'1f)};
inline constexpr Square centre = squareAt(2, 2);

// 11111/01111/00*11/00001/00000, a byte to a row, with the top row and left column lowest.
inline constexpr Position goal{SquareSet(0x1f'0f'03'01'00), SquareSet(0x00'10'18'1e'1f)};

constexpr Puzzle puzzle(const Position& start) { return {board, start, goal}; }

// Whether the standard goal is one that `position` could reach.
constexpr bool fits(const Board& shape, const Position& position) {
  return shape == board && position.white.size() == knightsOfEachColour &&
         position.black.size() == knightsOfEachColour;
}

// The square that `square` becomes when the board is turned by 180°.
constexpr Square opposite(Square square) { return static_cast<Square>(2 * centre - square); }

// The board turned by 180° with the colours swapped. This maps solutions to solutions, and the
// standard goal to itself.
constexpr Position mirror(const Position& position) {
  Position image;
  for (const Square square : position.white) image.black.add(opposite(square));
  for (const Square square : position.black) image.white.add(opposite(square));
  return image;
}

}  // namespace standard
}  // namespace knights
