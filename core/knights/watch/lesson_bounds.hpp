#pragma once

#include "knights/board/puzzle.hpp"

// Two bounds that are here to be learnt from. The solver uses neither.
namespace knights::watch {

// h = 0, which makes IDA* plain iterative deepening.
struct NoBound {
  struct Estimate {
    int moves = 0;
  };

  static Estimate at(const Position& /*position*/) { return {}; }
  static Estimate after(const Estimate& /*before*/, const Position& /*position*/, Move /*move*/) {
    return {};
  }
  static constexpr int cost() { return 1; }
};

// WRONG ON PURPOSE: it counts every square that differs from the goal, the empty one too. One move
// from the goal that makes 2, so every shortest solution is cut at the limit that should find it.
class MistakenBound {
 public:
  struct Estimate {
    int moves;
  };

  explicit MistakenBound(const Position& goal) : goal_(goal) {}

  [[nodiscard]] Estimate at(const Position& position) const {
    return {((position.white ^ goal_.white) | (position.black ^ goal_.black)).size()};
  }
  [[nodiscard]] Estimate after(const Estimate& /*before*/, const Position& position,
                               Move move) const {
    return at(position.after(move));
  }
  static constexpr int cost() { return 1; }

 private:
  Position goal_;
};

}  // namespace knights::watch
