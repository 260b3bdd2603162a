#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "knights/board/puzzle.hpp"

namespace knights {

// Numbers the positions of the 5×5 board that have one empty square and a given count of black
// knights, from 0 and without gaps. A position's colours are 24 bits, one for each knight in square
// order; each half of them is looked up in a table.
class PositionNumbers {
 public:
  explicit PositionNumbers(int blackKnights) {
    std::array<std::uint32_t, halfBits + 1> halvesWithBits{};
    for (std::uint32_t low = 0; low < halves; ++low)
      rankOfLow_[low] = halvesWithBits[std::popcount(low)]++;
    for (std::uint32_t high = 0; high < halves; ++high) {
      startOfHigh_[high] = colourings_;
      const int rest = blackKnights - std::popcount(high);
      if (rest >= 0 && rest <= halfBits) colourings_ += halvesWithBits[rest];
    }
  }

  [[nodiscard]] std::size_t count() const { return std::size_t{colourings_} * squares; }

  [[nodiscard]] std::size_t of(const Position& position) const {
    const std::uint32_t black = packed(position.black);
    const int empty = std::countr_zero(packed(standard::board.emptyIn(position)));
    const std::uint32_t below = (1U << empty) - 1;
    const std::uint32_t colours = (black & below) | (black >> 1 & ~below);
    return std::size_t{colourings_} * empty + startOfHigh_[colours / halves] +
           rankOfLow_[colours % halves];
  }

 private:
  static constexpr int squares = standard::side * standard::side;
  static constexpr int halfBits = 12;
  static constexpr std::uint32_t halves = 1U << halfBits;

  // From eight bits to a row down to five.
  static std::uint32_t packed(SquareSet set) {
    std::uint64_t bits = 0;
    for (int row = 0; row < standard::side; ++row) {
      bits |= (set.bits() >> maxSide * row & 0x1f) << standard::side * row;
    }
    return static_cast<std::uint32_t>(bits);
  }

  std::array<std::uint32_t, halves> rankOfLow_{};
  std::array<std::uint32_t, halves> startOfHigh_{};
  std::uint32_t colourings_ = 0;
};

}  // namespace knights
