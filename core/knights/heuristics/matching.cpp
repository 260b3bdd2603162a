#include "knights/heuristics/matching.hpp"

#include <limits>

#include "knights/base/random.hpp"

namespace knights {

MatchingHeuristic::MatchingHeuristic(const Puzzle& puzzle) : goal_(puzzle.goal) {
  for (const Square home : goal_.knights()) fromHome_[home] = KnightDistances(puzzle.board, home);
}

MatchingHeuristic::Estimate MatchingHeuristic::at(const Position& position) const {
  Estimate estimate{};
  SquareSet vacant = goal_.knights();
  for (const Square knight : position.knights()) {
    const SquareSet homes = position.black.has(knight) ? goal_.black : goal_.white;
    vacant = vacant - SquareSet::of(place(estimate, knight, homes, vacant));
  }
  return estimate;
}

MatchingHeuristic::Estimate MatchingHeuristic::after(const Estimate& before,
                                                     const Position& position, Move move) const {
  const SquareSet homes = position.black.has(move.from) ? goal_.black : goal_.white;
  SquareSet candidates = homes;
  while (before.holder[candidates.first()] != move.from) candidates.takeFirst();
  const Square home = candidates.first();

  Estimate estimate = before;
  if (jumps(move.to, home) < jumps(move.from, home)) {
    // No other square can have come nearer by more than this one, so the invariant holds.
    estimate.holder[home] = move.to;
    --estimate.moves;
  } else {
    estimate.moves -= jumps(move.from, home);
    place(estimate, move.to, homes, SquareSet::of(home));
  }
  return estimate;
}

// A knight that is at home may as well stay there.
int MatchingHeuristic::jumpsBetween(SquareSet knights, SquareSet homes) const {
  Estimate estimate{};
  SquareSet vacant = homes - knights;
  for (const Square knight : knights - homes) {
    vacant = vacant - SquareSet::of(place(estimate, knight, homes - knights, vacant));
  }
  return estimate.moves;
}

// Adds `knight` to the matching, and returns the vacant square that is now held. The knight takes
// a square, whose holder takes another, and so on: Dijkstra's search finds the cheapest such chain.
Square MatchingHeuristic::place(Estimate& estimate, Square knight, SquareSet homes,
                                SquareSet vacant) const {
  constexpr Square none = gridSize;
  std::array<int, gridSize> cost;         // of the cheapest chain that ends on each square
  std::array<Square, gridSize> previous;  // in that chain
  for (const Square home : homes) cost[home] = std::numeric_limits<int>::max();

  SquareSet open = homes;
  Square last = none;
  Square displaced = knight;
  int paid = 0;
  while (true) {
    Square best = open.first();
    for (const Square home : open) {
      const int offer = paid + jumps(displaced, home) + estimate.price[home];
      if (offer < cost[home]) {
        cost[home] = offer;
        previous[home] = last;
      }
      if (cost[home] < cost[best] || (cost[home] == cost[best] && vacant.has(home))) best = home;
    }
    last = best;
    if (vacant.has(last)) break;
    open = open - SquareSet::of(last);
    displaced = estimate.holder[last];
    paid = cost[last] - jumps(displaced, last) - estimate.price[last];
  }

  estimate.moves += cost[last] - estimate.price[last];
  for (const Square home : homes - open) estimate.price[home] += cost[last] - cost[home];
  for (Square home = last; home != none; home = previous[home]) {
    estimate.holder[home] = previous[home] == none ? knight : estimate.holder[previous[home]];
  }
  return last;
}

int MatchingCache::at(const Position& position) {
  return jumpsBetween(position.white, goal_.white, 0) +
         jumpsBetween(position.black, goal_.black, slotsPerColour);
}

int MatchingCache::jumpsBetween(SquareSet knights, SquareSet homes, std::size_t firstSlot) {
  if (!slots_) return heuristic_.jumpsBetween(knights, homes);
  Slot& slot = slots_[firstSlot + scramble(knights.bits()) % slotsPerColour];
  if (slot.knights != knights) slot = {knights, heuristic_.jumpsBetween(knights, homes)};
  return slot.jumps;
}

}  // namespace knights
