#pragma once

#include <cstdint>
#include <vector>

#include "knights/flow/conflict.hpp"
#include "knights/flow/scheduler.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Searches for which jumps to make, and only then for their order. With several empty squares the
// same jumps can be made in a vast number of orders, and a search over positions visits them all.
//
// Every solution is a flow for each colour, so the shortest flows are a lower bound. If the
// scheduler can order their jumps, that is a solution. If not, they have a conflict, and a solution
// falls short of one of its counts. Each count is a branch, whose flows are the shortest that do
// so. This is the plan of conflict-based search in multi-agent path finding, with flows in place of
// timed paths. The same conflicts turn up in many branches, so recent ones are kept.
//
// As in IDA*, the branches are searched depth-first up to a threshold, which then rises. So the
// first solution is a shortest one. It needs the free rules, and gives up on
// solutions of over 255 moves or on flows that the scheduler can neither order nor refute.
// docs/flow.md shows why it misses no solution.
class FlowSearch final : public Search {
 public:
  // A node is a move that the scheduler tries. To reroute a flow counts as several.
  static constexpr int cost = 5;

  // No knight of the puzzle may be cut off from the goal.
  FlowSearch(const Puzzle& puzzle, const Limits& limits);

  bool advance(Work& work) override;

 private:
  // The branches of one conflict, and an estimate of the work that they hold.
  struct Split {
    std::vector<Flows> branches;
    std::uint64_t weight = 0;
    std::size_t conflict = 0;  // its place among the known ones
  };

  void step();
  void raiseThreshold();
  void expand(const Flows& flows);
  void weigh(const Flows& flows, std::size_t conflict, Split& best);
  void addBranch(Split& split, Flows& flows, const Conflict::Count& count);
  void keepRecent(std::size_t conflict);
  [[nodiscard]] std::uint64_t memory() const override;

  Flows root_;
  Scheduler scheduler_;
  std::vector<Flows> stack_;
  std::vector<Conflict> known_;  // the one that was branched on last is last
  std::size_t knownCounts_ = 0;
  int threshold_;
  std::uint64_t reroutings_ = 0;
  bool found_ = false;
  bool stumped_ = false;
};

}  // namespace knights
