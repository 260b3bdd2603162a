#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "knights/board/position.hpp"

namespace knights {

// A value for each jump of the grid: eight directions from every square.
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
      for (const int step : {-17, -15, -10, -6, 6, 10, 15, 17}) numbers[17 + step] = next++;
      return numbers;
    }();
    return 8 * jump.from + directions[17 + jump.to - jump.from];
  }

  std::array<Value, 8 * gridSize> values_{};
};

// The moves of one colour with their order forgotten: how often each jump is made.
class JumpCounts {
 public:
  int operator[](Move jump) const { return counts_[jump]; }
  // Where the jumps from a square lead, and where those to a square come from.
  [[nodiscard]] SquareSet targetsOf(Square from) const { return targets_[from]; }
  [[nodiscard]] SquareSet sourcesOf(Square to) const { return sources_[to]; }

  // `change` is 1 or -1.
  void add(Move jump, int change) {
    const bool wasMade = counts_[jump] > 0;
    counts_[jump] += change;
    if (wasMade == (counts_[jump] > 0)) return;
    targets_[jump.from] = targets_[jump.from] ^ SquareSet::of(jump.to);
    sources_[jump.to] = sources_[jump.to] ^ SquareSet::of(jump.from);
  }

 private:
  ByJump<std::uint8_t> counts_;
  std::array<SquareSet, gridSize> targets_;
  std::array<SquareSet, gridSize> sources_;
};

}  // namespace knights
