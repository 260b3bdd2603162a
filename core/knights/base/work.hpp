#pragma once

#include <cstdint>
#include <limits>

namespace knights {

// How much may be done before the next pause. A unit is about the cost of one IDA* node.
// Work decides only when a computation pauses, never what it finds.
class Work {
 public:
  explicit constexpr Work(std::int64_t units) : left_(units) {}
  static constexpr Work unlimited() { return Work(std::numeric_limits<std::int64_t>::max()); }

  // Pays for one step. The last step may overdraw, so that any allowance makes progress.
  constexpr bool spend(std::int64_t cost = 1) {
    if (left_ <= 0) return false;
    left_ -= cost;
    return true;
  }

 private:
  std::int64_t left_;
};

}  // namespace knights
