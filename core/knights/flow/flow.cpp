#include "knights/flow/flow.hpp"

#include <limits>

#include "knights/board/knight_distances.hpp"

namespace knights {

Flow::Flow(const Board& board, SquareSet knights, SquareSet homes) {
  for (const Square from : board.squares) {
    // With these, a step costs what the potential rises, or an even number more.
    potential_[from] = darkSquares.has(from) ? 1 : 0;
    byAdding_[from] = board.jumpsFrom(from);
    for (const Square to : byAdding_[from]) most_[{from, to}] = maxLength;
  }
  // Any home will do for a knight: a later path undoes a poor choice by cancelling its jumps.
  SquareSet vacant = homes - knights;
  for (const Square knight : knights - homes) {
    const Square home = (vacant & KnightDistances(board, knight).reachable()).first();
    route(knight, home, std::numeric_limits<int>::max());
    vacant = vacant - SquareSet::of(home);
  }
}

bool Flow::mayRequire(Move jump, int change, int longest) const {
  if (jumps_[jump] == (change < 0 ? least_ : most_)[jump]) return false;
  return length_ + change * (1 + potential_[jump.from] - potential_[jump.to]) <= longest;
}

bool Flow::require(Move jump, int change, int longest) {
  (change < 0 ? most_ : least_)[jump] = jumps_[jump] + change;
  add(jump, change);
  // One end of the jump now has a knight too many, and the other a knight too few.
  return change < 0 ? route(jump.from, jump.to, longest) : route(jump.to, jump.from, longest);
}

void Flow::forbid(Move jump, int change) {
  (change < 0 ? least_ : most_)[jump] = jumps_[jump];
  updateSteps(jump);
}

// Sends one knight along a shortest path. A breadth-first search takes only the steps that cost
// just what the potential rises. If they do not lead to `to`, the path must be 2 longer: the
// potential of every square not reached rises by 2, which opens more steps.
bool Flow::route(Square from, Square to, int longest) {
  std::array<Square, gridSize> previous;
  SquareSet reached = SquareSet::of(from);
  for (SquareSet open = reached; !reached.has(to);) {
    if (open.empty()) {
      if (length_ + potential_[to] + 2 - potential_[from] > longest) return false;
      for (const Square square : SquareSet(~reached.bits())) potential_[square] += 2;
      open = reached;
    }
    const Square here = open.takeFirst();
    for (const Square next : (byAdding_[here] | byCancelling_[here]) - reached) {
      const int cost = byCancelling_[here].has(next) ? -1 : 1;
      const bool tight = potential_[next] == potential_[here] + cost;
      const SquareSet ifOpen(static_cast<std::uint64_t>(tight) << next);
      previous[next] = here;
      reached = reached | ifOpen;
      open = open | ifOpen;
    }
  }
  for (Square next = to; next != from; next = previous[next]) {
    const Move step{previous[next], next};
    if (byCancelling_[step.from].has(step.to)) {
      add(step.reversed(), -1);
    } else {
      add(step, 1);
    }
  }
  return true;
}

void Flow::add(Move jump, int change) {
  jumps_.add(jump, change);
  length_ += change;
  updateSteps(jump);
}

void Flow::updateSteps(Move jump) {
  const auto put = [](SquareSet& set, Square square, bool present) {
    set = present ? set | SquareSet::of(square) : set - SquareSet::of(square);
  };
  put(byAdding_[jump.from], jump.to, jumps_[jump] < most_[jump]);
  put(byCancelling_[jump.to], jump.from, jumps_[jump] > least_[jump]);
}

}  // namespace knights
