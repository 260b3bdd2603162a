#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "knights/search/visited_set.hpp"
#include "knights/solver/options.hpp"
#include "knights/standard/table_cache.hpp"

namespace knights {

// One search of a plan.
struct Attempt {
  Algorithm algorithm = Algorithm::Ida;
  HeuristicKind heuristic = HeuristicKind::Matching;  // if the algorithm takes one
  std::optional<Tier> tier = std::nullopt;            // the tables that it needs
  bool transpositions = false;                        // for IDA*
  bool byParts = false;  // in place of `algorithm`, each part of the board gets a solver of its own
  // With a share, it takes turns with the others that have one, and its turns are that many times
  // as long. With none, it runs alone, until `allowance` nodes have been spent: by this solver or,
  // where they pay for tables, by all that have its goal.
  int share = 0;
  std::uint64_t allowance = UINT64_MAX;
};

// All that it takes to make an attempt's search.
struct SearchSetup {
  const Puzzle& puzzle;
  const Attempt& attempt;
  Limits limits;
  const TableSet* tables;   // of the attempt's tier, and ready
  CustomHeuristic* custom;  // if set, it replaces the attempt's heuristic
};

// Makes searches that have no observer. The search view overrides it to make ones that do.
class SearchMaker {
 public:
  virtual ~SearchMaker() = default;
  [[nodiscard]] virtual std::unique_ptr<Search> make(const SearchSetup& setup) const;
};

// The searches to try on a puzzle, in order, until one decides it.
class Plan {
 public:
  static constexpr std::size_t maxSize = 6;

  // `tables` is null where tables do not serve the puzzle.
  Plan(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables);

  [[nodiscard]] std::size_t size() const { return size_; }
  const Attempt& operator[](std::size_t index) const { return attempts_[index]; }
  // For all the attempts together.
  [[nodiscard]] const Limits& limits() const { return limits_; }
  void setBudget(const Budget& budget);

 private:
  void add(const Attempt& attempt) { attempts_[size_++] = attempt; }
  void planChosen(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables);
  void planWithTables(GoalTables& tables);
  void planWithoutTables(const Puzzle& puzzle, const AutoTuning& tuning);

  std::array<Attempt, maxSize> attempts_;
  std::size_t size_ = 0;
  int nodeCost_ = VisitedSet::cost;  // in units of Work, over all the attempts
  Limits limits_;
};

}  // namespace knights
