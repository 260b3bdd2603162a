#pragma once

#include <initializer_list>

#include "knights/model/board.hpp"
#include "knights/model/position.hpp"

namespace knights {

// What counts as a move: see rules.hpp. Under turns it names who is to move at the start.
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

}  // namespace knights
