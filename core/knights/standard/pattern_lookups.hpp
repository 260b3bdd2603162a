#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "knights/standard/distance_table.hpp"

namespace knights {

// Four look-ups in pattern tables, made side by side: two patterns for a position, and the same
// two for its mirror image. This is most of the work of an IDA* node, so a move updates all four
// bit addresses with one vector, and all four distances with one word.
class PatternLookups {
 public:
  static constexpr std::size_t count = 4;

  struct State {
    Quad addresses;
    std::uint32_t distances;  // a byte each, plus `bias`

    [[nodiscard]] int largestDistance() const {
      const auto byte = [this](int i) { return static_cast<int>(distances >> 8 * i & 0xff); };
      return std::max(std::max(byte(0), byte(1)), std::max(byte(2), byte(3))) - bias;
    }
  };

  // The last two tables are for the mirror image of the goal.
  explicit PatternLookups(const std::array<const DistanceTable*, count>& tables);

  // The four bits of a position, each counted from the start of its table.
  [[nodiscard]] Quad addressesOf(const TwoColours& position) const {
    const Square empty = Pattern::emptySquare(position);
    Quad addresses = allWhite_ | bitmapOf_[empty];
    if (position.black.has(standard::centre)) addresses ^= bitOf_[empty];
    for (const Square square : position.black) addresses ^= bitOf_[square];
    return addresses;
  }
  [[nodiscard]] State at(const TwoColours& position) const;

  [[nodiscard]] State after(const State& before, const TwoColours& position, Move move) const {
    const std::uint32_t flips = Pattern::changesKey(position, move) ? ~0U : 0U;
    const Quad addresses = before.addresses ^ bitmapOf_[move.from] ^ bitmapOf_[move.to] ^
                           ((bitOf_[move.from] ^ bitOf_[move.to]) & flips);
    const auto mark = [&](std::size_t i) { return Block::bitAt(marks_[i], addresses[i]) << 8 * i; };
    const std::uint32_t marks = (mark(0) | mark(1) | mark(2) | mark(3)) << 1;
    // Each distance fell by one if the mark agrees with that, and otherwise rose by one.
    const std::uint32_t nearer = before.distances - 0x01010101;
    return {addresses, nearer + ((nearer ^ marks) & 0x02020202)};
  }

 private:
  static constexpr int bias = 4;  // keeps a distance of 0 from borrowing, and leaves its mark

  std::array<const DistanceTable*, count> tables_;
  std::array<const Block*, count> marks_{};
  std::array<Quad, Pattern::squareLimit> bitmapOf_{};  // its first address, by the empty square
  std::array<Quad, Pattern::squareLimit> bitOf_{};     // the index bit for each square's colour
  Quad allWhite_{};                                    // the index where no knight is black
};

}  // namespace knights
