#pragma once

#include <array>
#include <memory>

#include "knights/bounds/any_bound.hpp"
#include "knights/flow/flow_search.hpp"
#include "knights/rules/any_rules.hpp"
#include "knights/search/beam.hpp"
#include "knights/search/best_first.hpp"
#include "knights/search/bidirectional.hpp"
#include "knights/search/breadth_first.hpp"
#include "knights/search/depth_first.hpp"
#include "knights/search/ida_star.hpp"
#include "knights/search/table_walk.hpp"
#include "knights/solver/plan.hpp"

// The table of algorithms, which turns a description of a search into the search itself.
namespace knights::algorithms {

using Made = std::unique_ptr<Search>;

// Makes a search that is a template over the rules and the observer.
template <template <class, class> class Kind, class Observer, class... Extra>
Made uninformed(const SearchSetup& setup, Observer observer, Extra... extra) {
  return withRules(setup.puzzle, [&]<class R>(const R& /*rules*/) -> Made {
    return std::make_unique<Kind<R, Observer>>(setup.puzzle, setup.limits, observer, extra...);
  });
}

inline AnyBound boundOf(const SearchSetup& setup) {
  AnyBound bound(setup.puzzle);
  if (setup.estimator != nullptr) {
    bound.use(*setup.estimator);
  } else if (setup.attempt.heuristic == Heuristic::Pattern) {
    bound.usePatterns(*setup.tables);
  } else if (setup.attempt.heuristic == Heuristic::Matching) {
    bound.useMatching();
  }
  return bound;
}

template <class R, class Heuristic, class Observer>
Made idaWith(const SearchSetup& setup, const Heuristic& heuristic, Observer observer) {
  auto search = std::make_unique<IdaStar<R, Heuristic, Observer>>(setup.puzzle, setup.limits,
                                                                  heuristic, observer);
  if (setup.attempt.transpositions) search->useTranspositions();
  return search;
}

// A node of IDA* is so cheap that under the free rules it pays to compile it for each heuristic.
template <class Observer>
Made freeIda(const SearchSetup& setup, Observer observer) {
  const auto make = [&](const auto& bound) { return idaWith<FreeRules>(setup, bound, observer); };
  switch (setup.attempt.heuristic) {
    case Heuristic::Pattern: return make(PatternBound(*setup.tables));
    case Heuristic::Misplaced: return make(MisplacedBound(setup.puzzle));
    case Heuristic::Matching: break;
  }
  return make(MatchingBound(setup.puzzle));
}

template <class Observer>
Made ida(const SearchSetup& setup, Observer observer) {
  if (!setup.estimator && playedFreely(setup.puzzle)) return freeIda(setup, observer);
  return idaWith<AnyRules>(setup, boundOf(setup), observer);
}

template <class Observer>
Made bestFirst(const SearchSetup& setup, Observer observer) {
  const bool greedy = setup.attempt.algorithm == Algorithm::Greedy;
  return std::make_unique<BestFirst<AnyRules, AnyBound, Observer>>(
      setup.puzzle, setup.limits, boundOf(setup), observer,
      greedy ? Priority::Greedy : Priority::AStar);
}

template <class Observer>
Made depthFirst(const SearchSetup& setup, Observer observer) {
  return std::make_unique<DepthFirst<AnyRules, Observer>>(setup.puzzle, setup.limits, observer);
}

// Where the complete table does not serve, the nearest thing is to search from the goal.
template <class Observer>
Made fromGoal(const SearchSetup& setup, Observer observer) {
  if (!setup.tables) return uninformed<BreadthFirst>(setup, observer, Direction::Backward);
  return std::make_unique<TableWalk>(setup.puzzle, setup.limits, setup.tables->table());
}

// For the searches that only `auto` runs, which cannot be watched.
template <class Kind, class Observer>
Made unwatched(const SearchSetup& setup, Observer /*observer*/) {
  return std::make_unique<Kind>(setup.puzzle, setup.limits);
}

template <class Observer>
struct Row {
  AlgorithmInfo info;
  Made (*make)(const SearchSetup&, Observer);
};

// In the order of the enum Algorithm.
template <class Observer>
inline constexpr auto table = std::to_array<Row<Observer>>({
    {{"auto", true, 0}, nullptr},  // a Plan chooses among the others
    {{"ida", true, 0}, ida},
    {{"bfs", false, VisitedSet::cost}, uninformed<BreadthFirst>},
    {{"bidirectional", false, VisitedSet::cost}, uninformed<Bidirectional>},
    {{"table", false, VisitedSet::cost}, fromGoal},
    {{"astar", true, VisitedSet::cost}, bestFirst},
    {{"greedy", true, VisitedSet::cost}, bestFirst},
    {{"dfs", false, VisitedSet::cost}, depthFirst},
    {{"beam", true, 0}, unwatched<Beam>},
    {{"flow", false, FlowSearch::cost}, unwatched<FlowSearch>},
});

template <class Observer>
Made make(const SearchSetup& setup, Observer observer) {
  return table<Observer>[static_cast<std::size_t>(setup.attempt.algorithm)].make(setup, observer);
}

}  // namespace knights::algorithms
