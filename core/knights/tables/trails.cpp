#include "knights/tables/trails.hpp"

namespace knights {
namespace {

// How many of `squares` come before `square`.
Trail rankIn(SquareSet squares, Square square) {
  return static_cast<Trail>((squares & SquareSet(SquareSet::of(square).bits() - 1)).size());
}

// The top byte of a trail whose empty square was at `before`, or has not moved.
Trail topOf(Square now, Square before) {
  const bool none = before == now || now == standard::centre;
  const Trail back = none ? 7 : rankIn(standard::board.jumpsFrom(now), before);
  return back << 5 | rankIn(standard::board.squares, now);
}

}  // namespace

bool Trails::prepare() {
  onward_ = Buffer<Onward>(256);
  if (!onward_) return false;
  for (const Square empty : standard::board.squares) {
    const SquareSet jumps = standard::board.jumpsFrom(empty);
    const SquareSet arrivals = empty == standard::centre ? SquareSet() : jumps;
    for (const Square previous : arrivals | SquareSet::of(empty)) {
      auto& [exchanged, tops, count] = onward_[topOf(empty, previous)];
      for (const Square from : jumps - SquareSet::of(previous)) {
        // At the centre this is a single bit, which never differs from itself.
        exchanged[count / 4][count % 4] = completePattern.bit(empty) | completePattern.bit(from);
        tops[count / 4][count % 4] = topOf(from, empty) << keyWidth;
        ++count;
      }
    }
  }
  return true;
}

Trail Trails::at(const Position& position) {
  const Square empty = Pattern::emptySquare(position);
  return topOf(empty, empty) << keyWidth | completePattern.keyOf(position);
}

}  // namespace knights
