#include "knights/heuristics/pattern_database.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace knights {

PatternDatabase::PatternDatabase(const Puzzle& puzzle, SquareSet homes)
    : homes_(homes),
      bits_(static_cast<std::size_t>(bitsPerDigit(puzzle.board))),
      emptyBits_(puzzle.board.emptyIn(puzzle.start).size() == 1 ? bits_ : 0) {
  const Board& board = puzzle.board;
  const auto digitsOf = [&](SquareSet squares) {
    SquareSet digits;
    for (const Square square : squares& board.squares) digits.add(digitOf(board, square));
    return digits;
  };
  squares_ = digitsOf(board.squares);
  emptyAtGoal_ = digitsOf(board.emptyIn(puzzle.goal));
  for (const Square from : board.squares)
    neighbours_[digitOf(board, from)] = digitsOf(board.neighboursOf(SquareSet::of(from)));
  for (const Square home : homes) {
    const PieceKind kind = puzzle.goal.kindOn(home);
    entries_ *= static_cast<std::size_t>(board.squares.size()) - pieces_.size();
    Member& member = pieces_.emplace_back();
    member.homes = digitsOf(puzzle.goal.squaresOf(kind));
    for (const Square from : board.squares) {
      member.steps[digitOf(board, from)] =
          digitsOf(attacksFrom(board.pieces.pieceOf(kind), SquareSet::of(from),
                               emptyBits_ > 0 ? SquareSet() : board.squares));
    }
  }
}

int PatternDatabase::bitsPerDigit(const Board& board) {
  return std::max<int>(1, std::bit_width(board.squares.size() - 1U));
}

std::uint8_t PatternDatabase::digitOf(const Board& board, Square square) {
  return static_cast<std::uint8_t>(
      (board.squares & SquareSet(SquareSet::of(square).bits() - 1)).size());
}

// A layer is expanded in the order of its indices, so memory is read in a few steady streams.
bool PatternDatabase::advance(Work& work) {
  constexpr int workPerEntry = 6;
  if (!ready_ && !depths_ && !begin()) return true;
  while (!ready_) {
    if (!work.spend()) return false;
    for (const Square bit : SquareSet(std::exchange(layer_[word_], 0))) {
      work.spend(workPerEntry);
      expand(static_cast<std::uint32_t>(64 * word_ + bit));
      layerEmpty_ = false;
    }
    if (++word_ < layer_.size()) continue;
    word_ = 0;
    std::swap(layer_, nextLayer_);
    ready_ = std::exchange(layerEmpty_, true) || depth_++ == 255;
  }
  seen_ = {};
  layer_ = {};
  nextLayer_ = {};
  return true;
}

// Returns false if there is no memory.
bool PatternDatabase::begin() {
  Buffer<std::uint8_t> depths(bytes());
  Buffer<std::uint64_t> seen(wordsFor(bytes() << emptyBits_));
  Buffer<std::uint64_t> layer(wordsFor(bytes()));
  Buffer<std::uint64_t> nextLayer(wordsFor(bytes()));
  if (!depths || !seen || !layer || !nextLayer) return false;
  depths_ = std::move(depths);
  seen_ = std::move(seen);
  layer_ = std::move(layer);
  nextLayer_ = std::move(nextLayer);
  plant(0, {}, 0);
  std::swap(layer_, nextLayer_);
  return true;
}

// Pieces of one kind may take each other's homes.
void PatternDatabase::plant(std::size_t piece, SquareSet taken, std::uint32_t index) {
  if (piece == pieces_.size()) {
    for (const Square empty : emptyAtGoal_) visit(index, empty);
    return;
  }
  for (const Square digit : pieces_[piece].homes - taken) {
    plant(piece + 1, taken | SquareSet::of(digit), index | std::uint32_t{digit} << bits_ * piece);
  }
}

// It has no branch, so that the processor can wait for the memory of several visits at once.
inline void PatternDatabase::visit(std::uint32_t index, Square empty) {
  const std::uint32_t state = index << emptyBits_ | (empty & ((1U << emptyBits_) - 1));
  std::uint64_t& seen = seen_[state / 64];
  nextLayer_[index / 64] |= (~seen >> state % 64 & 1) << index % 64;
  seen |= std::uint64_t{1} << state % 64;
}

// Adds the squares to which the other pieces can bring the empty one, and returns all that it has
// been on. If a piece can keep its shade, some may be of the next layer, which only lowers entries.
SquareSet PatternDatabase::spreadEmpty(std::uint32_t index, SquareSet open) {
  const std::uint32_t first = index << emptyBits_;
  std::uint64_t& seen = seen_[first / 64];
  SquareSet region = SquareSet(seen >> first % 64) & open;
  for (SquareSet edge = region; !edge.empty() && region != open;) {
    const SquareSet fresh = (neighbours_[edge.takeFirst()] & open) - region;
    region = region | fresh;
    edge = edge | fresh;
  }
  seen |= region.bits() << first % 64;
  return region;
}

void PatternDatabase::expand(std::uint32_t index) {
  if (depths_[index] == 0) {
    depths_[index] = depth_;
    ++reached_;
  }
  const auto digitOf = [index, bits = bits_](std::size_t piece) {
    return static_cast<Square>(index >> bits * piece & ((1U << bits) - 1));
  };
  SquareSet open = squares_;
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece)
    open = open - SquareSet::of(digitOf(piece));
  if (emptyBits_ > 0) open = spreadEmpty(index, open);
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
    const Square from = digitOf(piece);
    for (const Square to : pieces_[piece].steps[from] & open)
      visit(index ^ static_cast<std::uint32_t>(from ^ to) << bits_ * piece, from);
  }
}

}  // namespace knights
