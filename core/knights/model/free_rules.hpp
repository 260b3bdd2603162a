#pragma once

#include "knights/model/rules.hpp"

namespace knights {

// The judges' rules: a move is one jump, by a knight of either colour.
struct FreeRules {
  using Reach = OneJump;

  explicit constexpr FreeRules(const Puzzle& /*puzzle*/) {}

  static constexpr RuleFacts facts() {
    return {.oneJump = true, .undoable = true, .separable = true};
  }

  static constexpr Reach reach(const Board& /*board*/, const Position& position) {
    return {position.knights()};
  }

  // A shortest solution never takes a move back. And with several empty squares, two moves that
  // share no square can be made in either order, so only one order is tried.
  static constexpr bool redundant(Move previous, Move move) {
    if (move.to == previous.from) return move.from == previous.to;
    return move.from != previous.to && move.to < previous.to;
  }
};

}  // namespace knights
