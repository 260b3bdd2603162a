#pragma once

#include "knights/model/rules.hpp"

namespace knights {

// A move is one jump, and the colours take turns. Nobody passes, so a side with no move is stuck.
//
// Whose turn it is belongs to the position, but needs no room in it: every way from the start to a
// position has the same parity, and that says who is to move there.
class TurnRules {
 public:
  using Reach = OneJump;

  explicit constexpr TurnRules(const Puzzle& puzzle)
      : start_(puzzle.start), whiteFirst_(puzzle.rules == RuleSet::WhiteFirst) {}

  static constexpr RuleFacts facts() {
    return {.oneJump = true, .undoable = false, .separable = false};
  }

  [[nodiscard]] constexpr Reach reach(const Board& /*board*/, const Position& position) const {
    return {oddDistance(start_, position) == whiteFirst_ ? position.black : position.white};
  }

  // Two moves in a row are of different colours, so they neither cancel nor change places.
  static constexpr bool redundant(Move /*previous*/, Move /*move*/) { return false; }

 private:
  Position start_;
  bool whiteFirst_;
};

}  // namespace knights
