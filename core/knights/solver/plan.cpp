#include "knights/solver/plan.hpp"

#include "knights/heuristics/matching.hpp"
#include "knights/solver/parts.hpp"
#include "knights/solver/phrases.hpp"
#include "knights/solver/relaxed.hpp"
#include "knights/solver/stages.hpp"

namespace knights {
namespace {

constexpr double vast = 1e12;  // so many positions that two frontiers would never meet

// How the searches of a board without tables divide its nodes. A node of A* takes several times as
// long as the others', so each search that may well be the best gets about a fifth of the time or
// more.
struct Shares {
  int flow;
  int bidirectional;
  int aStar;
  int nodeCost;  // on average, in units of Work
};

Shares sharesFor(const Puzzle& puzzle) {
  // Here two frontiers are sure to meet in seconds, or to show that they cannot.
  if (puzzle.arrangements() <= 1e7) return {3, 16, 3, 10};
  if (!playedFreely(puzzle)) return {0, 3, 2, puzzle.takesTurns() ? 17 : 10};
  // The flow search gains by not trying orders, and with one empty square there are few.
  if (puzzle.board.emptyIn(puzzle.start).size() == 1) return {4, 2, 1, 16};
  return {8, 1, 1, 8};
}

// On a vast board the flow search is nearly always ahead, so its reserve is the cheaper search.
Algorithm informedSearchFor(const Puzzle& puzzle) {
  return playedFreely(puzzle) && puzzle.arrangements() >= vast ? Algorithm::Ida : Algorithm::AStar;
}

// Patterns hold whole kinds, so they pay where the kinds are many and small.
bool patternsPay(const Puzzle& puzzle) {
  const int kinds = puzzle.board.pieces.kinds;
  return factsOf(puzzle).oneJump && puzzle.exact() && kinds > 2 &&
         puzzle.start.occupied().size() <= 3 * kinds;
}

}  // namespace

Plan::Plan(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache)
    : limits_({.maxMoves = options.maxMoves, .maxMemory = options.budget.maxMemory}) {
  if (options.algorithm != Algorithm::Auto || options.heuristic || options.custom != nullptr) {
    planChosen(puzzle, options, cache);
  } else if (completeTableServes(puzzle)) {
    addLadder(puzzle, cache, {Algorithm::Ida, HeuristicKind::Misplaced});
  } else {
    planMixed(puzzle, options.tuning, cache);
  }
  setBudget(options.budget);
}

void Plan::setBudget(const Budget& budget) {
  limits_.maxNodes = budget.limits(nodeCost_).maxNodes;
  limits_.maxMemory = budget.maxMemory;
}

// The one search that the options name.
void Plan::planChosen(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache) {
  Attempt attempt{options.algorithm == Algorithm::Auto ? Algorithm::Ida : options.algorithm};
  const AlgorithmInfo& info = infoOf(attempt.algorithm);
  int cost = info.nodeCost;
  if (info.takesHeuristic && options.custom != nullptr) {
    cost += options.custom->cost();
  } else if (info.takesHeuristic) {
    attempt.heuristic = options.heuristic ? *options.heuristic : heuristicsFor(puzzle)[0];
    cost += attempt.heuristic == HeuristicKind::Matching ||
                    (attempt.heuristic == HeuristicKind::Pattern && !tablesServe(puzzle))
                ? MatchingHeuristic::costFor(puzzle)
                : 1;
    if (attempt.heuristic == HeuristicKind::Pattern) {
      const bool roomy =
          takeTables(puzzle, cache)[Tier::LargePatterns].peakMemory() <= limits_.maxMemory;
      attempt.tier = roomy ? Tier::LargePatterns : Tier::SmallPatterns;
    }
  }
  if (attempt.algorithm == Algorithm::Table && completeTableServes(puzzle)) {
    takeTables(puzzle, cache);
    attempt.tier = Tier::Complete;
  }
  nodeCost_ = cost;
  add(attempt);
}

TableLadder& Plan::takeTables(const Puzzle& puzzle, TableCache& cache) {
  if (tablesServe(puzzle)) {
    tables_ = cache.tablesFor(puzzle.goal, limits_.maxMemory);
  } else {
    tables_ = cache.patternsFor(puzzle);
  }
  return *tables_;
}

// A ladder of ever larger tables. Each rung is searched until the next has been paid for.
void Plan::addLadder(const Puzzle& puzzle, TableCache& cache, Attempt lowest) {
  TableLadder& tables = takeTables(puzzle, cache);
  const std::size_t first = size_;
  // Where the rungs take turns with other searches, those need room too.
  const std::uint64_t room = lowest.share > 0 ? limits_.maxMemory / 4 * 3 : limits_.maxMemory;
  lowest.rung = true;
  add(lowest);
  for (const Tier tier : {Tier::SmallPatterns, Tier::LargePatterns, Tier::Complete}) {
    if (tables[tier].peakMemory() > room) continue;
    const std::uint64_t price = tables.priceOf(tier);
    if (tables[tier].ready() || tables.nodesSpent() >= price) {
      size_ = first;  // nothing below is worth trying
    } else {
      attempts_[size_ - 1].allowance = price;
    }
    const bool walks = tier == Tier::Complete && tablesServe(puzzle);
    add({.algorithm = walks ? Algorithm::Table : Algorithm::Ida,
         .heuristic = HeuristicKind::Pattern,
         .tier = tier,
         .rung = true,
         .share = lowest.share});
  }
}

// No one search is best on every board, and it is hard to tell in advance which will be.
void Plan::planMixed(const Puzzle& puzzle, const AutoTuning& tuning, TableCache& cache) {
  using enum Attempt::Subject;
  const double positions = puzzle.arrangements();
  if (positions <= tuning.smallBoard) return add({Algorithm::Bidirectional});

  const bool oneJump = factsOf(puzzle).oneJump;
  const HeuristicKind heuristic = oneJump ? HeuristicKind::Matching : HeuristicKind::Misplaced;
  const bool mayMeet = positions < vast;
  const bool climbs = patternsPay(puzzle);
  const Shares shares = sharesFor(puzzle);
  nodeCost_ = climbs && !mayMeet ? 4 : shares.nodeCost;

  // With room to move, the matching is often exact, and IDA* ends at once. Links show the
  // solutions that it finds, so this opening must stay as it is.
  if (playedFreely(puzzle)) add({.algorithm = Algorithm::Ida, .allowance = tuning.opening});
  if (partsOf(puzzle).size() > 1) return add({.subject = Parts});
  if (playedFreely(puzzle)) add({.algorithm = Algorithm::Flow, .share = shares.flow});
  if (mayMeet) add({.algorithm = Algorithm::Bidirectional, .share = shares.bidirectional});
  if (mayMeet || !climbs)
    add({.algorithm = informedSearchFor(puzzle), .heuristic = heuristic, .share = shares.aStar});
  if (climbs) addLadder(puzzle, cache, {.share = mayMeet ? 4 : 40});
  if (hasRelaxation(puzzle)) add({.subject = Relaxed, .share = oneJump ? 4 : 8});
  if (oneJump) add({.algorithm = Algorithm::Beam, .share = mayMeet || climbs ? 1 : 4});
  if (oneJump) add({.algorithm = Algorithm::Greedy, .share = 2});
  if (suitsStages(puzzle)) add({.subject = Stages, .share = climbs ? 16 : 8});
  add({.subject = Stretches, .share = climbs ? 2 : 6});
  add({Algorithm::Ida, heuristic});  // should all of those run out of memory
}

std::vector<HeuristicKind> heuristicsFor(const Puzzle& puzzle) {
  std::vector order{HeuristicKind::Pattern, HeuristicKind::Matching, HeuristicKind::Misplaced,
                    HeuristicKind::Count};
  if (!tablesServe(puzzle) && !patternsPay(puzzle)) std::swap(order[0], order[1]);
  std::erase_if(order, [&](HeuristicKind heuristic) {
    return checkOptions(puzzle, {.heuristic = heuristic}).has_value();
  });
  return order;
}

std::optional<Message> checkOptions(const Puzzle& puzzle, const SolveOptions& options) {
  if (options.algorithm == Algorithm::Flow && !playedFreely(puzzle))
    return Message(phrase::flowNeedsFreeRules);
  if (!infoOf(options.algorithm).takesHeuristic) return std::nullopt;
  const bool countsJumps =
      options.heuristic == HeuristicKind::Matching || options.heuristic == HeuristicKind::Pattern;
  if (countsJumps && !factsOf(puzzle).oneJump) return Message(phrase::boundCountsJumps);
  return std::nullopt;
}

}  // namespace knights
