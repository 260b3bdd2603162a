#pragma once

#include <bit>
#include <cstdint>

namespace knights {

// Every board lies in the top left corner of an 8×8 grid, numbered in reading order:
//
//    0  1  2  3  4 | 5  6  7
//    8  9 10 11 12 |13 14 15
//   16 17 18 19 20 |21 22 23      "Square order" is the order of these numbers.
//   24 25 26 27 28 |29 30 31
//   32 33 34 35 36 |37 38 39
//   ---------------+
//   40 ...                63
using Square = std::uint8_t;

inline constexpr int maxSide = 8;
inline constexpr int gridSize = maxSide * maxSide;

constexpr Square squareAt(int row, int column) {
  return static_cast<Square>(row * maxSide + column);
}
constexpr int rowOf(Square square) { return square / maxSide; }
constexpr int columnOf(Square square) { return square % maxSide; }

// A set of squares, one bit each. A loop visits them in square order.
class SquareSet {
 public:
  constexpr SquareSet() = default;
  explicit constexpr SquareSet(std::uint64_t bits) : bits_(bits) {}
  static constexpr SquareSet of(Square square) { return SquareSet(std::uint64_t{1} << square); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool has(Square square) const { return (bits_ >> square & 1) != 0; }
  [[nodiscard]] constexpr Square first() const {
    return static_cast<Square>(std::countr_zero(bits_));
  }

  constexpr void add(Square square) { bits_ |= of(square).bits_; }
  constexpr Square takeFirst() {
    const Square square = first();
    bits_ &= bits_ - 1;
    return square;
  }

  constexpr SquareSet operator|(SquareSet other) const { return SquareSet(bits_ | other.bits_); }
  constexpr SquareSet operator&(SquareSet other) const { return SquareSet(bits_ & other.bits_); }
  constexpr SquareSet operator^(SquareSet other) const { return SquareSet(bits_ ^ other.bits_); }
  constexpr SquareSet operator-(SquareSet other) const { return SquareSet(bits_ & ~other.bits_); }
  constexpr bool operator==(const SquareSet&) const = default;

  // A set is its own iterator: the squares that are still to come.
  [[nodiscard]] constexpr SquareSet begin() const { return *this; }
  [[nodiscard]] static constexpr SquareSet end() { return {}; }
  constexpr Square operator*() const { return first(); }
  constexpr void operator++() { takeFirst(); }

 private:
  std::uint64_t bits_ = 0;
};

// The squares of one colour of the chequered grid. Every jump enters or leaves this set.
inline constexpr SquareSet darkSquares{0xaa55aa55aa55aa55};

}  // namespace knights
