#include "knights/solver/plan.hpp"

#include <algorithm>
#include <utility>

#include "knights/bounds/matching_bound.hpp"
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
    {{Algorithm::Ida, Heuristic::Pattern, Tier::SmallPatterns, true}, 30'000},
    {{Algorithm::Ida, Heuristic::Pattern, Tier::LargePatterns, true}, 800'000},
    {{.algorithm = Algorithm::Table, .tier = Tier::Complete}, 3'000'000},
}};

}  // namespace

Plan::Plan(const Puzzle& puzzle, const SolveOptions& options, GoalTables* tables)
    : limits_({.maxMoves = options.maxMoves, .maxMemory = options.budget.maxMemory}) {
  if (options.algorithm != Algorithm::Auto || options.heuristic || options.estimator != nullptr) {
    planChosen(puzzle, options, tables);
  } else if (completeTableServes(puzzle)) {
    planWithTables(*tables);
  } else {
    planWithoutTables(puzzle);
  }
  setBudget(options.budget);
}

void Plan::setBudget(const Budget& budget) {
  limits_.maxNodes = budget.limits(nodeCost_).maxNodes;
  limits_.maxMemory = budget.maxMemory;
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
  nodeCost_ = cost;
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

// No one search is best on every board, and it is hard to tell in advance which will be.
void Plan::planWithoutTables(const Puzzle& puzzle) {
  constexpr double small = 100'000;  // so few that searching them all is quick
  constexpr double vast = 1e12;      // so many that two frontiers would never meet
  const double positions = puzzle.arrangements();
  if (positions <= small) return add({Algorithm::Bidirectional});

  const bool oneJump = factsOf(puzzle).oneJump;
  const Heuristic heuristic = oneJump ? Heuristic::Matching : Heuristic::Misplaced;
  const bool mayMeet = positions < vast;
  nodeCost_ = 10;

  // A node of A* takes about three times as long as the others', so each of these gets a fifth of
  // the time or more, but for the beam.
  if (playedFreely(puzzle)) {
    // With room to move, the matching is often exact, and IDA* ends at once. Links show the
    // solutions that it finds, so this opening must stay as it is.
    add({.algorithm = Algorithm::Ida, .allowance = 50'000});
    // The flow search gains by not trying orders, and with few empty squares there are few.
    add({.algorithm = Algorithm::Flow,
         .share = puzzle.board.emptyIn(puzzle.goal).size() > 2 ? 6 : 3});
  }
  if (mayMeet) add({.algorithm = Algorithm::Bidirectional, .share = 3});
  add({.algorithm = Algorithm::AStar, .heuristic = heuristic, .share = mayMeet ? 2 : 1});
  if (oneJump) add({.algorithm = Algorithm::Beam, .share = 1});
  add({Algorithm::Ida, heuristic});  // should all of those run out of memory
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
