#include "knights/solver/plan.hpp"

#include <algorithm>
#include <utility>

#include "knights/bounds/matching_bound.hpp"
#include "knights/search/wave.hpp"
#include "knights/solver/phrases.hpp"

namespace knights {
namespace {

// A tier is built once the searches for its goal have cost about what it will, as one buys skis
// after renting for their price. So an easy position never waits for a table, and a hard one or a
// long batch never costs much more than the complete table.
struct Rung {
  Attempt attempt;
  std::uint64_t price;  // in nodes spent on the rungs below
};

constexpr std::array<Rung, 4> ladder{{
    {{Method::IdaMisplaced}, 0},
    {{Method::IdaPatterns, Tier::SmallPatterns}, 30'000},
    {{Method::IdaPatterns, Tier::LargePatterns}, 800'000},
    {{Method::TableWalk, Tier::Complete}, 3'000'000},
}};

// The ways to place a puzzle's knights, reachable or not.
double arrangements(const Puzzle& puzzle) {
  double ways = 1;
  int free = puzzle.board.squares.size();
  for (const int knights : {puzzle.goal.white.size(), puzzle.goal.black.size()}) {
    for (int placed = 1; placed <= knights; ++placed) ways = ways * free-- / placed;
  }
  return ways;
}

}  // namespace

Plan::Plan(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables)
    : limits_(options.budget.limits(Wave::cost)) {
  switch (options.algorithm) {
    case Algorithm::Bfs: add({Method::FromStart}); break;
    case Algorithm::Bidirectional: add({Method::FromBothEnds}); break;
    case Algorithm::Table:
      add(tables != nullptr ? ladder.back().attempt : Attempt{Method::FromGoal});
      break;
    case Algorithm::Ida: planIda(puzzle, options, tables); break;
    case Algorithm::Auto:
      if (options.heuristic) {
        planIda(puzzle, options, tables);
      } else if (tables != nullptr) {
        planWithTables(*tables);
      } else {
        planWithoutTables(puzzle, options.budget);
      }
  }
  limits_.maxMoves = options.maxMoves;
}

void Plan::planIda(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables) {
  limits_ = options.budget.limits(1);
  if (options.heuristic == Heuristic::Misplaced) return add({Method::IdaMisplaced});
  if (options.heuristic == Heuristic::Matching || tables == nullptr) {
    limits_ = options.budget.limits(MatchingBound::costFor(puzzle.goal));
    return add({Method::IdaMatching});
  }
  const bool roomy = (*tables)[Tier::LargePatterns].peakMemory() <= limits_.maxMemory;
  add({Method::IdaPatterns, roomy ? Tier::LargePatterns : Tier::SmallPatterns});
}

void Plan::planWithTables(GoalTables& tables) {
  std::uint64_t spent = tables.nodesSpent();
  for (const Rung& rung : ladder) {
    if (rung.attempt.tier) {
      const TableSet& tier = tables[*rung.attempt.tier];
      if (tier.peakMemory() > limits_.maxMemory) continue;
      if (tier.ready() || spent >= rung.price) {
        size_ = 0;  // nothing below is worth trying
      } else {
        attempts_[size_ - 1].allowance = rung.price - std::exchange(spent, rung.price);
      }
    }
    add(rung.attempt);
  }
}

void Plan::planWithoutTables(const Puzzle& puzzle, const Budget& budget) {
  constexpr double small = 100'000;  // so few that searching them all is quick
  constexpr double vast = 1e12;      // so many that two frontiers would never meet
  const double positions = arrangements(puzzle);
  if (positions <= small) return add({Method::FromBothEnds});

  limits_ = budget.limits(MatchingBound::costFor(puzzle.goal));
  const std::uint64_t total = limits_.maxNodes;
  // With room to move, the matching is often exact and IDA* or a narrow beam ends at once.
  add({.method = Method::IdaMatching, .allowance = std::min<std::uint64_t>(total / 8 + 1, 50'000)});
  add({.method = Method::Beam, .allowance = std::min<std::uint64_t>(total / 8, 200'000)});
  if (positions < vast) add({.method = Method::FromBothEnds, .allowance = total / 2});
  add({.method = Method::Beam, .allowance = positions < vast ? total / 8 : total / 2});
  add({Method::IdaMatching});
}

std::optional<Message> checkOptions(const Puzzle& puzzle, const SolveOptions& options) {
  const bool ida = options.algorithm == Algorithm::Ida || options.algorithm == Algorithm::Auto;
  if (!ida || options.heuristic != Heuristic::Pattern || tablesServe(puzzle)) return std::nullopt;
  return Message(phrase::noPatterns);
}

}  // namespace knights
