#pragma once

#include "knights/rules/free.hpp"

namespace knights {

// The rules of whatever puzzle it is given.
using AnyRules = FreeRules;

inline RuleFacts factsOf(const Puzzle& puzzle) { return AnyRules(puzzle).facts(); }

// The moves that can be made from a puzzle's start.
inline Moves<AnyRules> firstMoves(const Puzzle& puzzle) {
  return movesIn(AnyRules(puzzle), puzzle.board, puzzle.start);
}

// Calls `use` with the fastest type that gives the puzzle's rules.
template <class Use>
auto withRules(const Puzzle& puzzle, Use use) {
  return use(FreeRules(puzzle));
}

}  // namespace knights
