#pragma once

#include "knights/model/free_rules.hpp"
#include "knights/model/run_rules.hpp"
#include "knights/model/turn_rules.hpp"

namespace knights {

// Whether the puzzle's moves are those of the free rules. With one empty square, a run has nowhere
// to go after its first jump.
constexpr bool playedFreely(const Puzzle& puzzle) {
  return puzzle.rules == RuleSet::Free ||
         (puzzle.rules == RuleSet::Runs && puzzle.board.emptyIn(puzzle.goal).size() <= 1);
}

// The rules of whatever puzzle it is given, chosen at run time. Searches are compiled for FreeRules
// and for this, so another set of rules adds no copy of them to the WebAssembly module.
class AnyRules {
  template <class Ask>
  [[nodiscard]] constexpr auto ask(Ask question) const {
    if (free_) return question(FreeRules(puzzle_));
    return puzzle_.rules == RuleSet::Runs ? question(RunRules(puzzle_))
                                          : question(TurnRules(puzzle_));
  }

 public:
  using Reach = ManyJumps;

  explicit constexpr AnyRules(const Puzzle& puzzle)
      : puzzle_(puzzle), free_(playedFreely(puzzle)) {}

  [[nodiscard]] constexpr RuleFacts facts() const {
    return ask([](const auto& rules) { return rules.facts(); });
  }
  [[nodiscard]] constexpr Reach reach(const Board& board, const Position& position) const {
    return ask([&](const auto& rules) { return widened(rules.reach(board, position)); });
  }
  [[nodiscard]] constexpr bool redundant(Move previous, Move move) const {
    return ask([=](const auto& rules) { return rules.redundant(previous, move); });
  }

 private:
  static constexpr Reach widened(ManyJumps reach) { return reach; }
  static constexpr Reach widened(OneJump reach) { return {reach.movers, {}}; }

  Puzzle puzzle_;
  bool free_;
};

inline RuleFacts factsOf(const Puzzle& puzzle) { return AnyRules(puzzle).facts(); }

// The moves that can be made from a puzzle's start.
inline Moves<AnyRules> firstMoves(const Puzzle& puzzle) {
  return movesIn(AnyRules(puzzle), puzzle.board, puzzle.start);
}

// Calls `use` with the fastest type that gives the puzzle's rules.
template <class Use>
auto withRules(const Puzzle& puzzle, Use use) {
  return playedFreely(puzzle) ? use(FreeRules(puzzle)) : use(AnyRules(puzzle));
}

}  // namespace knights
