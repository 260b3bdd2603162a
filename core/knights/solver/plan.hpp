#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "knights/solver/options.hpp"
#include "knights/tables/table_cache.hpp"

namespace knights {

enum class Method : std::uint8_t {
  IdaMisplaced,
  IdaPatterns,
  IdaMatching,
  FromStart,
  FromGoal,
  FromBothEnds,
  TableWalk,
  Beam,
};

struct Attempt {
  Method method = Method::IdaMisplaced;
  std::optional<Tier> tier = std::nullopt;  // the tables that it needs
  std::uint64_t allowance = UINT64_MAX;     // in nodes
};

// The searches to try on a puzzle, in order, until one decides it.
class Plan {
 public:
  // `tables` is null where tables do not serve the puzzle.
  Plan(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables);

  [[nodiscard]] std::size_t size() const { return size_; }
  const Attempt& operator[](std::size_t index) const { return attempts_[index]; }
  // For all the attempts together.
  [[nodiscard]] const Limits& limits() const { return limits_; }

 private:
  void add(const Attempt& attempt) { attempts_[size_++] = attempt; }
  void planIda(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables);
  void planWithTables(GoalTables& tables);
  void planWithoutTables(const Puzzle& puzzle, const Budget& budget);

  std::array<Attempt, 5> attempts_;
  std::size_t size_ = 0;
  Limits limits_;
};

// The error if `options` ask for something that cannot work on this puzzle.
std::optional<Message> checkOptions(const Puzzle& puzzle, const SolveOptions& options);

}  // namespace knights
