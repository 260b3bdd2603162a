#pragma once

#include <array>
#include <cstdint>

#include "knights/board/board.hpp"
#include "knights/flow/jump_counts.hpp"

namespace knights {

// A minimum-cost flow: the fewest jumps that take the knights of one colour to their goal squares,
// if knights may pass through each other. It starts out as long as the matching bound. A search
// then sets limits on how often single jumps are made, and the flow finds its way round them.
//
// It is kept by successive shortest paths. A path may add a jump, which costs 1, or cancel one,
// which costs -1. Each square has a potential, and the invariant is that no such step costs less
// than the potential rises along it. So a path whose steps all cost just that is a shortest one.
class Flow {
 public:
  // No flow may be longer, so that every count fits in a byte.
  static constexpr int maxLength = 255;

  Flow() = default;
  // No knight may be cut off from the goal.
  Flow(const Board& board, SquareSet knights, SquareSet homes);

  [[nodiscard]] const JumpCounts& jumps() const { return jumps_; }
  [[nodiscard]] int length() const { return length_; }

  // A limit on one jump: that it is made less often than now (`change` is -1), or more often (1).
  // False if the flow is sure to break an earlier limit or pass `longest`, which is quick to see.
  [[nodiscard]] bool mayRequire(Move jump, int change, int longest) const;
  // Sets that limit, which mayRequire must allow. Returns false, and leaves the flow unusable, if
  // no flow of up to `longest` jumps keeps to it.
  bool require(Move jump, int change, int longest);
  // Sets the opposite limit, which the flow keeps to already.
  void forbid(Move jump, int change);

 private:
  bool route(Square from, Square to, int longest);
  void add(Move jump, int change);
  void updateSteps(Move jump);

  JumpCounts jumps_;
  int length_ = 0;
  // How often each jump must be made, and may be.
  ByJump<std::uint8_t> least_;
  ByJump<std::uint8_t> most_;
  // Where a path can go from each square: by adding a jump, or by cancelling one that came here.
  std::array<SquareSet, gridSize> byAdding_;
  std::array<SquareSet, gridSize> byCancelling_;
  std::array<std::int16_t, gridSize> potential_{};
};

}  // namespace knights
