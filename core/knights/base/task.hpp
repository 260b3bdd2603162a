#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

namespace knights {

// How much may be done before the next pause. A unit is about the cost of one IDA* node.
// Work decides only when a computation pauses, never what it finds.
class Work {
 public:
  explicit constexpr Work(std::int64_t units) : left_(units) {}
  static constexpr Work unlimited() { return Work(std::numeric_limits<std::int64_t>::max()); }

  // Takes the cost of one step, or returns false if nothing is left. The last step may cost more
  // than is left, so that any allowance makes progress.
  constexpr bool spend(std::int64_t cost = 1) {
    if (left_ <= 0) return false;
    left_ -= cost;
    return true;
  }
  [[nodiscard]] constexpr bool spent() const { return left_ <= 0; }

  // Lets `task` go on for at most `units` of this work. Returns whether it has ended.
  template <class Pausable>
  bool lend(Pausable& task, std::uint64_t units) {
    const std::int64_t lent =
        std::cmp_less(units, left_) ? static_cast<std::int64_t>(units) : left_;
    Work loan(lent);
    const bool ended = task.advance(loan);
    left_ -= lent - loan.left_;
    return ended;
  }

 private:
  std::int64_t left_;
};

struct Progress {
  enum class Phase : std::uint8_t { Table, Search, Cases };

  Phase phase = Phase::Search;
  std::uint64_t nodes = 0;  // positions generated, positions in the table, or cases answered
  int lowerBound = 0;
  std::uint64_t memory = 0;  // bytes
  std::optional<int> percent = std::nullopt;
};

// A computation that can pause. That alone gives progress, cancelling and fair turns, with no
// threads.
class PausableTask {
 public:
  PausableTask() = default;
  PausableTask(const PausableTask&) = delete;
  PausableTask& operator=(const PausableTask&) = delete;
  virtual ~PausableTask() = default;

  // Goes on until the task has ended, and returns true, or until `work` is spent.
  virtual bool advance(Work& work) = 0;
  [[nodiscard]] virtual Progress progress() const = 0;

  void runToEnd() {
    Work work = Work::unlimited();
    advance(work);
  }
};

}  // namespace knights
