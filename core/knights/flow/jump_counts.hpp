#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "knights/model/position.hpp"

namespace knights {

// A square's jump to itself, which costs nothing. A flow gives every square more stays than it can
// use, and takes one away each time that a knight leaves. So "leave this square more often" is
// "make this jump less often", like every other limit on a flow.
constexpr Move stayOn(Square square) { return {square, square}; }
constexpr int costOf(Move jump) { return jump.from == jump.to ? 0 : 1; }

// A value for each jump of the grid: eight directions from every square, and its stay.
template <class Value>
class ByJump {
 public:
  Value& operator[](Move jump) { return values_[indexOf(jump)]; }
  const Value& operator[](Move jump) const { return values_[indexOf(jump)]; }

 private:
  // A jump's direction is told by what it adds to the square's number.
  static std::size_t indexOf(Move jump) {
    static constexpr auto directions = [] {
      std::array<std::uint8_t, 35> numbers{};
      std::uint8_t next = 0;
      for (const int step : {-17, -15, -10, -6, 0, 6, 10, 15, 17}) numbers[17 + step] = next++;
      return numbers;
    }();
    return 9 * jump.from + directions[17 + jump.to - jump.from];
  }

  std::array<Value, 9 * gridSize> values_{};
};

// The moves of one colour with their order forgotten: how often each jump is made.
class JumpCounts {
 public:
  int operator[](Move jump) const { return counts_[jump]; }
  // Where the jumps from a square lead, and where those to a square come from, its stays aside.
  [[nodiscard]] SquareSet targetsOf(Square from) const { return targets_[from]; }
  [[nodiscard]] SquareSet sourcesOf(Square to) const { return sources_[to]; }

  void add(Move jump, int change) {
    const bool wasMade = counts_[jump] > 0;
    counts_[jump] += change;
    if (wasMade == (counts_[jump] > 0) || jump.from == jump.to) return;
    targets_[jump.from] = targets_[jump.from] ^ SquareSet::of(jump.to);
    sources_[jump.to] = sources_[jump.to] ^ SquareSet::of(jump.from);
  }

 private:
  ByJump<std::uint8_t> counts_;
  std::array<SquareSet, gridSize> targets_;
  std::array<SquareSet, gridSize> sources_;
};

}  // namespace knights
