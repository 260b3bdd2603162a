#pragma once

#include "knights/rules/free.hpp"

// The lean module is compiled with this in place of the core's header: it has only the free rules.
namespace knights {
inline namespace lean {

using AnyRules = FreeRules;

constexpr bool playedFreely(const Puzzle& /*puzzle*/) { return true; }
constexpr RuleFacts factsOf(const Puzzle& /*puzzle*/) { return FreeRules::facts(); }

inline Moves<FreeRules> firstMoves(const Puzzle& puzzle) {
  return movesIn(FreeRules(puzzle), puzzle.board, puzzle.start);
}

template <class Use>
auto withRules(const Puzzle& puzzle, Use use) {
  return use(FreeRules(puzzle));
}

}  // namespace lean
}  // namespace knights
