#include "knights/solver/plan.hpp"

#include <algorithm>
#include <utility>

#include "knights/bounds/matching_bound.hpp"
#include "knights/search/visited_set.hpp"
#include "knights/solver/phrases.hpp"

namespace knights {
namespace {

// A tier of tables is built once the searches for its goal have cost about as much as building it
// will. So an easy position never waits for a table, and a hard one or a
// long batch never costs much more than the complete table.
struct Rung {
  Attempt attempt;
  std::uint64_t price;  // in nodes spent on the rungs below
};

constexpr std::array<Rung, 4> ladder{{
    {{Algorithm::Ida, Heuristic::Misplaced}, 0},
    {{Algorithm::Ida, Heuristic::Pattern, Tier::SmallPatterns}, 30'000},
    {{Algorithm::Ida, Heuristic::Pattern, Tier::LargePatterns}, 800'000},
    {{.algorithm = Algorithm::Table, .tier = Tier::Complete}, 3'000'000},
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
    : limits_(options.budget.limits(VisitedSet::cost)) {
  if (options.algorithm != Algorithm::Auto || options.heuristic || options.estimator != nullptr) {
    planChosen(puzzle, options, tables);
  } else if (completeTableServes(puzzle)) {
    planWithTables(*tables);
  } else {
    planWithoutTables(puzzle, options.budget);
  }
  limits_.maxMoves = options.maxMoves;
}

// The one search that the options name.
void Plan::planChosen(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables) {
  Attempt attempt{options.algorithm == Algorithm::Auto ? Algorithm::Ida : options.algorithm};
  const AlgorithmInfo& info = infoOf(attempt.algorithm);
  int cost = info.nodeCost;
  if (info.takesHeuristic && options.estimator != nullptr) {
    cost += options.estimator->cost();
  } else if (info.takesHeuristic) {
    attempt.heuristic = options.heuristic ? *options.heuristic : heuristicsFor(puzzle)[0];
    cost += attempt.heuristic == Heuristic::Matching ? MatchingBound::costFor(puzzle.goal) : 1;
    if (attempt.heuristic == Heuristic::Pattern) {
      const bool roomy = (*tables)[Tier::LargePatterns].peakMemory() <= limits_.maxMemory;
      attempt.tier = roomy ? Tier::LargePatterns : Tier::SmallPatterns;
    }
  }
  if (attempt.algorithm == Algorithm::Table && completeTableServes(puzzle))
    attempt.tier = Tier::Complete;
  limits_ = options.budget.limits(cost);
  add(attempt);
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
  if (positions <= small) return add({Algorithm::Bidirectional});

  if (!factsOf(puzzle).oneJump) {  // so the matching is no bound
    const std::uint64_t total = limits_.maxNodes;
    add({Algorithm::Ida,
         Heuristic::Misplaced,
         {},
         std::min<std::uint64_t>(total / 8 + 1, 500'000)});
    if (positions < vast) add({.algorithm = Algorithm::Bidirectional, .allowance = total / 2});
    return add({Algorithm::Ida, Heuristic::Misplaced});
  }

  limits_ = budget.limits(MatchingBound::costFor(puzzle.goal));
  const std::uint64_t total = limits_.maxNodes;
  // With room to move, the matching is often exact and IDA* or a narrow beam ends at once.
  add({.algorithm = Algorithm::Ida, .allowance = std::min<std::uint64_t>(total / 8 + 1, 50'000)});
  add({.algorithm = Algorithm::Beam, .allowance = std::min<std::uint64_t>(total / 8, 200'000)});
  if (positions < vast) add({.algorithm = Algorithm::Bidirectional, .allowance = total / 2});
  add({.algorithm = Algorithm::Beam, .allowance = positions < vast ? total / 8 : total / 2});
  add({Algorithm::Ida});
}

std::vector<Heuristic> heuristicsFor(const Puzzle& puzzle) {
  std::vector<Heuristic> sound;
  for (const Heuristic heuristic :
       {Heuristic::Pattern, Heuristic::Matching, Heuristic::Misplaced}) {
    if (!checkOptions(puzzle, {.heuristic = heuristic})) sound.push_back(heuristic);
  }
  return sound;
}

std::optional<Message> checkOptions(const Puzzle& puzzle, const SolveOptions& options) {
  if (!infoOf(options.algorithm).takesHeuristic) return std::nullopt;
  if (options.heuristic == Heuristic::Matching && !factsOf(puzzle).oneJump) {
    return Message(phrase::boundCountsJumps);
  }
  if (options.heuristic == Heuristic::Pattern && !tablesServe(puzzle)) {
    return Message(phrase::noPatterns);
  }
  return std::nullopt;
}

}  // namespace knights
