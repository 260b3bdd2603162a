#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knights/flow/scheduler.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Searches for which jumps to make, and only then for their order. With several empty squares the
// same jumps can be made in a vast number of orders, and a search over positions visits them all.
//
// Every solution is a flow for each colour, so the shortest flows are a lower bound. If the
// scheduler can order their jumps, that is a solution. If not, it names a conflict, and any
// solution must differ from these flows on the conflict's squares: it makes one of their jumps less
// often, or else it leaves one of them more often. Each way to differ is a branch, whose flows are
// the shortest that keep to it. This is the plan of conflict-based search in multi-agent path
// finding, with flows in place of timed paths.
//
// As in IDA*, the branches are searched depth-first up to a threshold, which then rises. So the
// first solution is a shortest one. It needs the free rules, and gives up, with no reason, on
// solutions of over 255 moves or on flows that the scheduler can neither order nor refute.
class FlowSearch final : public Search {
 public:
  // A node is a move that the scheduler tries, or a flow that is rerouted.
  static constexpr int cost = 5;

  // No knight of the puzzle may be cut off from the goal.
  FlowSearch(const Puzzle& puzzle, const Limits& limits);

  bool advance(Work& work) override;

 private:
  // The branches of one conflict, and an estimate of the work that they hold.
  struct Split {
    std::vector<Flows> branches;
    std::uint64_t weight = 0;
  };

  void step();
  void raiseThreshold();
  void expand(const Flows& flows);
  SquareSet narrowed(SquareSet conflict);
  Split split(Flows flows, SquareSet conflict, std::uint64_t maxWeight);
  void addBranch(Split& split, Flows& flows, std::size_t colour, Move jump, int change);
  [[nodiscard]] std::uint64_t memory() const override;

  Flows root_;
  Scheduler scheduler_;
  std::vector<Flows> stack_;
  int threshold_;
  std::uint64_t reroutings_ = 0;
  bool found_ = false;
  bool stumped_ = false;
};

}  // namespace knights
