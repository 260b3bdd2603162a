#pragma once

#include <array>
#include <memory>

#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/bounds/pattern_bound.hpp"
#include "knights/rules/any_rules.hpp"
#include "knights/search/beam.hpp"
#include "knights/search/bidirectional.hpp"
#include "knights/search/breadth_first.hpp"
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

// Makes a search that is a template over the rules, the heuristic and the observer.
template <template <class, class, class> class Kind, class Observer>
Made informed(const SearchSetup& setup, Observer observer) {
  const Puzzle& puzzle = setup.puzzle;
  const auto make = [&]<class R, class H>(const R& /*rules*/, const H& heuristic) -> Made {
    return std::make_unique<Kind<R, H, Observer>>(puzzle, setup.limits, heuristic, observer);
  };
  if (setup.estimator) return make(AnyRules(puzzle), EstimatorBound(*setup.estimator, puzzle));
  return withRules(puzzle, [&](const auto& rules) {
    switch (setup.attempt.heuristic) {
      case Heuristic::Pattern: return make(rules, PatternBound(*setup.tables));
      case Heuristic::Misplaced: return make(rules, MisplacedBound(puzzle));
      case Heuristic::Matching: break;
    }
    return make(rules, MatchingBound(puzzle));
  });
}

// Where the complete table does not serve, the nearest thing is to search from the goal.
template <class Observer>
Made fromGoal(const SearchSetup& setup, Observer observer) {
  if (!setup.tables) return uninformed<BreadthFirst>(setup, observer, Direction::Backward);
  return std::make_unique<TableWalk>(setup.puzzle, setup.limits, setup.tables->table());
}

template <class Observer>
Made beam(const SearchSetup& setup, Observer /*observer*/) {
  return std::make_unique<Beam>(setup.puzzle, setup.limits, setup.lowerBound);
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
    {{"ida", true, 0}, informed<IdaStar>},
    {{"bfs", false, VisitedSet::cost}, uninformed<BreadthFirst>},
    {{"bidirectional", false, VisitedSet::cost}, uninformed<Bidirectional>},
    {{"table", false, VisitedSet::cost}, fromGoal},
    {{"beam", true, 0}, beam},
});

template <class Observer>
Made make(const SearchSetup& setup, Observer observer) {
  return table<Observer>[static_cast<std::size_t>(setup.attempt.algorithm)].make(setup, observer);
}

}  // namespace knights::algorithms
