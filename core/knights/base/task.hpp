#pragma once

#include <cstdint>
#include <optional>

#include "knights/base/work.hpp"

namespace knights {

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
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;

  // Goes on until the task has ended, and returns true, or until `work` is spent.
  virtual bool advance(Work& work) = 0;
  [[nodiscard]] virtual Progress progress() const = 0;

  void runToEnd() {
    Work work = Work::unlimited();
    advance(work);
  }
};

}  // namespace knights
