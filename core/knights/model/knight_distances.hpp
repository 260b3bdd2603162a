#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/model/board.hpp"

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

// The squares that a knight visits in making `move` with the fewest jumps, both ends included.
inline std::vector<Square> routeOf(const Board& board, const Position& position, Move move) {
  std::vector<Square> route{move.from};
  if (!gridJumps[move.from].has(move.to)) {
    const Board open{board.rows, board.columns, board.emptyIn(position) | SquareSet::of(move.from)};
    const KnightDistances distances(open, move.to);
    for (int left = distances.to(move.from) - 1; left > 0; --left) {
      SquareSet next = open.jumpsFrom(route.back());
      while (distances.to(next.first()) != left) next.takeFirst();
      route.push_back(next.first());
    }
  }
  route.push_back(move.to);
  return route;
}

}  // namespace knights
