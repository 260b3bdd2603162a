#pragma once

#include "knights/model/rules.hpp"

namespace knights {

// The Reach of knights that may go on jumping from any of the squares in `stops`.
struct ManyJumps {
  SquareSet movers;
  SquareSet stops;

  [[nodiscard]] constexpr SquareSet knightsFor(Square target) const {
    SquareSet reached = gridJumps[target];
    SquareSet followed = SquareSet::of(target);
    for (SquareSet open; !(open = (reached & stops) - followed).empty();
         followed = followed | open) {
      for (const Square stop : open) reached = reached | gridJumps[stop];
    }
    return reached & movers;
  }
};

// The puzzle books' rules: a move is any number of jumps in a row by one knight. A Move holds only
// its two ends, so runs that differ in their route alone are the same move.
struct RunRules {
  using Reach = ManyJumps;

  explicit constexpr RunRules(const Puzzle& /*puzzle*/) {}

  static constexpr RuleFacts facts() {
    return {.oneJump = false, .undoable = true, .separable = true};
  }

  static constexpr Reach reach(const Board& board, const Position& position) {
    return {position.knights(), board.emptyIn(position)};
  }

  // Two moves in a row by one knight could have been one.
  static constexpr bool redundant(Move previous, Move move) {
    return move.from == previous.to && previous.from != previous.to;
  }
};

}  // namespace knights
