#pragma once

#include "knights/search/search.hpp"
#include "knights/search/wave.hpp"

namespace knights {

// Breadth-first search from the goal with nothing to look for, on any board. It ends Solved when
// it has seen every position, and BeyondLimit when it has seen all within maxMoves.
class Sweep final : public Search {
 public:
  Sweep(const Puzzle& puzzle, const Limits& limits)
      : Search(Algorithm::Table, withoutStart(puzzle), limits), wave_(puzzle.board, puzzle.goal) {
    if (checkMemory(wave_.queued() > 0)) proveAtLeast(1);
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(Wave::cost)) {
      if (const auto child = wave_.next()) {
        if (countNode()) checkMemory(wave_.seen().add(child->position) != Layers::Added::NoMemory);
      } else if (wave_.deepen()) {
        proveAtLeast(wave_.depth());
      } else {
        endSolved({});
      }
    }
    return ended();
  }

  // Every layer but the last is whole.
  [[nodiscard]] const Layers& layers() const { return wave_.seen(); }

 private:
  // No position has knights of both colours on every square, so this start is never the goal.
  static Puzzle withoutStart(const Puzzle& puzzle) {
    return puzzle.from({SquareSet(UINT64_MAX), SquareSet(UINT64_MAX)});
  }

  [[nodiscard]] std::uint64_t memory() const override { return wave_.seen().memory(); }

  Wave wave_;
};

}  // namespace knights
