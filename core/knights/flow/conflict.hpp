#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "knights/flow/scheduler.hpp"

namespace knights {

// The jumps and stays that a deadlock rests on. No flows that make each of them as often, or more
// often, can be played. So a solution makes one of them less often.
//
// They are the jumps between the deadlock's squares, and the stays on them. It does not matter
// where a jump to another square leads, since the scheduler took that square to be free.
class Conflict {
 public:
  struct Count {
    std::uint8_t colour;
    Move jump;
    std::uint8_t times;
  };

  Conflict(const Puzzle& puzzle, const Flows& flows, const Deadlock& deadlock);

  [[nodiscard]] SquareSet squares() const { return squares_; }
  [[nodiscard]] const std::vector<Count>& counts() const { return counts_; }
  [[nodiscard]] bool isIn(const Flows& flows) const {
    return std::all_of(counts_.begin(), counts_.end(), [&](const Count& count) {
      return flows[count.colour].jumps()[count.jump] >= count.times;
    });
  }

 private:
  bool blameIdleKnight(const Puzzle& puzzle, const Flows& flows);
  void add(const Flows& flows, std::size_t colour, Move jump);

  SquareSet squares_;
  std::vector<Count> counts_;
};

}  // namespace knights
