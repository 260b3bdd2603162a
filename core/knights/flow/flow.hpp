#pragma once

#include <array>
#include <cstdint>

#include "knights/flow/jump_counts.hpp"
#include "knights/model/board.hpp"

namespace knights {

// A minimum-cost flow: the fewest jumps that take the knights of one colour to their goal squares,
// if knights may pass through each other. It starts out as long as the matching heuristic. A search
// then sets limits on how often single jumps are made, and the flow finds its way round them.
//
// It is kept by successive shortest paths. A path adds a jump, cancels another that ends on the
// same square, adds one from where that started, and so on. Each square has a potential as a jump's
// start and another as its end. The invariant is that no step costs less than the potential rises
// along it, so a path whose steps all cost just that is a shortest one.
class Flow {
 public:
  // No flow may be longer, so that every count fits in a byte.
  static constexpr int maxLength = 255;

  Flow() = default;
  // No knight may be cut off from the goal.
  Flow(const Board& board, SquareSet knights, SquareSet homes);

  [[nodiscard]] const JumpCounts& jumps() const { return jumps_; }
  [[nodiscard]] int length() const { return length_; }

  // False if making `jump` fewer than `count` times is sure to break an earlier limit or to pass
  // `longest`, which is quick to see. The flow must now make it that often or more.
  [[nodiscard]] bool mayKeepBelow(Move jump, int count, int longest) const;
  // Sets that limit. Returns false, and leaves the flow unusable, if no flow of up to `longest`
  // jumps keeps to it.
  bool keepBelow(Move jump, int count, int longest);
  // Sets the opposite limit, which the flow keeps to already.
  void keepAtLeast(Move jump, int count);

 private:
  bool route(Square from, Square to, int longest);
  [[nodiscard]] int reducedCostOf(Move jump) const {
    return costOf(jump) + startPotential_[jump.from] - endPotential_[jump.to];
  }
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
  std::array<std::int16_t, gridSize> startPotential_{};
  std::array<std::int16_t, gridSize> endPotential_{};
};

// White's flow, then Black's.
using Flows = std::array<Flow, 2>;

}  // namespace knights
