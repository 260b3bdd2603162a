#pragma once

#include "knights/base/big_count.hpp"
#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/rules/any_rules.hpp"
#include "knights/search/frontier.hpp"
#include "knights/search/search.hpp"
#include "knights/tables/distance_table.hpp"

namespace knights {

// Counts the shortest solutions of a puzzle whose distance is known. The ways to a position are
// the sum of the ways to its parents, layer by layer. Positions that a lower bound rules out are
// dropped; with the complete table, only those on a shortest solution remain.
class SolutionCounter final : public Search {
 public:
  // `table` is the complete table, or null. If `impatient`, it gives up as soon as its layers are
  // so large that the budget is unlikely to last.
  SolutionCounter(const Puzzle& puzzle, const Limits& limits, int distance,
                  const DistanceTable* table, bool impatient);

  // Of one node, in units of Work.
  static int costFor(const Puzzle& puzzle) {
    return 2 * VisitedSet::cost + MatchingBound::costFor(puzzle.goal);
  }

  bool advance(Work& work) override;

  // Valid once the result's status is Solved.
  [[nodiscard]] const BigCount& count() const { return ways_[ways_.size() - 1]; }

 private:
  void visit(const Child& child);
  bool mayFinishIn(int moves, const Child& child);
  void endLayer();
  [[nodiscard]] std::uint64_t memory() const override {
    return frontier_.visited().memory() + ways_.bytes();
  }

  int distance_;
  std::uint64_t patience_;  // in nodes
  std::uint64_t nodesBeforeLayer_ = 0;
  const DistanceTable* table_;
  bool oneJump_;  // or else the matching is no bound
  MisplacedBound misplaced_;
  MatchingBound matching_;
  Position estimated_;  // the parent that estimate_ is for
  MatchingBound::Estimate estimate_{};
  Frontier<AnyRules> frontier_;
  ChunkedVector<BigCount> ways_;  // for each position seen
};

}  // namespace knights
