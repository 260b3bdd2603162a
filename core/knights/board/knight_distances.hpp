#pragma once

#include <array>
#include <cstdint>

#include "knights/board/board.hpp"

namespace knights {

// The jumps that a lone knight needs from `origin` to each square of a board.
class KnightDistances {
 public:
  static constexpr std::uint8_t unreachable = 255;

  KnightDistances() = default;
  KnightDistances(const Board& board, Square origin) {
    jumps_.fill(unreachable);
    SquareSet ring = SquareSet::of(origin);
    for (std::uint8_t jumps = 0; !ring.empty(); ++jumps) {
      reachable_ = reachable_ | ring;
      SquareSet next;
      for (const Square square : ring) {
        jumps_[square] = jumps;
        next = next | board.jumpsFrom(square);
      }
      ring = next - reachable_;
    }
  }

  [[nodiscard]] int to(Square square) const { return jumps_[square]; }
  [[nodiscard]] SquareSet reachable() const { return reachable_; }

 private:
  std::array<std::uint8_t, gridSize> jumps_{};
  SquareSet reachable_;
};

}  // namespace knights
