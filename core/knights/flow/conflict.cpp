#include "knights/flow/conflict.hpp"

namespace knights {

// A jump held nothing up unless a knight waited to make it, or an empty square waited for it. A
// stay is counted because a knight that left once more might make room. Leaving less often would
// not help, as a knight can always step out to a free square and back.
Conflict::Conflict(const Puzzle& puzzle, const Flows& flows, const Deadlock& deadlock)
    : squares_(deadlock.squares) {
  if (blameIdleKnight(puzzle, flows)) return;
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square from : squares_) {
      const SquareSet awaited = deadlock.held[colour].has(from) ? squares_ : deadlock.vacant;
      for (const Square to : flows[colour].jumps().targetsOf(from) & squares_ & awaited) {
        add(flows, colour, {from, to});
      }
    }
  }
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square square : squares_&(deadlock.held[colour] | deadlock.vacant)) {
      add(flows, colour, stayOn(square));
    }
  }
}

// The exception: the other colour passes through the square of a knight that never moves. There
// it does help to leave less often.
bool Conflict::blameIdleKnight(const Puzzle& puzzle, const Flows& flows) {
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square square : squares_&(colour == 0 ? puzzle.start.white : puzzle.start.black)) {
      const SquareSet passing = flows[1 - colour].jumps().targetsOf(square);
      if (passing.empty() || !flows[colour].jumps().targetsOf(square).empty()) continue;
      squares_ = SquareSet::of(square);
      counts_.push_back({static_cast<std::uint8_t>(1 - colour), {square, passing.first()}, 1});
      add(flows, colour, stayOn(square));
      return true;
    }
  }
  return false;
}

void Conflict::add(const Flows& flows, std::size_t colour, Move jump) {
  counts_.push_back({static_cast<std::uint8_t>(colour), jump,
                     static_cast<std::uint8_t>(flows[colour].jumps()[jump])});
}

}  // namespace knights
