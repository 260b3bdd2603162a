#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "knights/base/buffer.hpp"
#include "knights/standard/pattern.hpp"

namespace knights {

// Remembers an estimate for each position of the 5×5 board, in a byte. One that is too large for
// that is worked out anew each time, as all are if there is no memory.
class EstimateMemo {
 public:
  // A byte for each position, which has a rank among the keys with as many black knights.
  explicit EstimateMemo(const Puzzle& puzzle)
      : plusOne_(static_cast<std::size_t>(puzzle.arrangements())) {
    std::array<std::uint16_t, 2 * half + 1> lowsWithBits{};
    for (unsigned low = 0; low < lowRank_.size(); ++low)
      lowRank_[low] = lowsWithBits[std::popcount(low)]++;
    std::uint32_t keys = 0;
    for (unsigned high = 0; high < highRank_.size(); ++high) {
      highRank_[high] = keys;
      const int rest = puzzle.goal.black.size() - std::popcount(high);
      if (rest >= 0) keys += lowsWithBits[rest];
    }
    std::uint32_t squares = 0;
    for (const Square empty : standard::board.squares) firstOf_[empty] = keys * squares++;
  }

  // `key` is of the complete pattern.
  template <class WorkOut>
  int at(Key key, Square empty, WorkOut workOut) {
    if (!plusOne_) return workOut();
    std::uint8_t& known =
        plusOne_[firstOf_[empty] + highRank_[key >> half] + lowRank_[key % lowRank_.size()]];
    if (known != 0) return known - 1;
    const int estimate = workOut();
    if (estimate < UINT8_MAX) known = static_cast<std::uint8_t>(estimate + 1);
    return estimate;
  }

 private:
  static constexpr int half = 12;  // of a key's bits

  Buffer<std::uint8_t> plusOne_;
  std::array<std::uint16_t, 1 << half> lowRank_{};
  std::array<std::uint32_t, 1 << half> highRank_{};
  std::array<std::uint32_t, Pattern::squareLimit> firstOf_{};
};

}  // namespace knights
