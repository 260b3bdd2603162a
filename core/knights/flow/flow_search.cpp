#include "knights/flow/flow_search.hpp"

#include <algorithm>
#include <utility>

namespace knights {
namespace {

// The moves that the scheduler may try: on all the flows' jumps, and to find a better conflict.
constexpr int patience = 200'000;
constexpr int patienceForBetter = 2'000;

int lengthOf(const Flows& flows) { return flows[0].length() + flows[1].length(); }

}  // namespace

FlowSearch::FlowSearch(const Puzzle& puzzle, const Limits& limits)
    : Search(puzzle, limits),
      root_{Flow(puzzle.board, puzzle.start.white, puzzle.goal.white),
            Flow(puzzle.board, puzzle.start.black, puzzle.goal.black)},
      scheduler_(puzzle),
      threshold_(lengthOf(root_) - 2) {}

// A step cannot pause, so its nodes are counted afterwards, and before anything comes of it.
bool FlowSearch::advance(Work& work) {
  while (!ended() && work.spend(cost)) {
    if (result().nodes < scheduler_.moves() + reroutings_) {
      countNode();
    } else {
      step();
    }
  }
  return ended();
}

void FlowSearch::step() {
  if (found_) return endSolved(scheduler_.order());
  // Another search may have proved that there is nothing to find at this threshold.
  if (threshold_ < result().lowerBound) return raiseThreshold();
  if (stack_.empty()) return stumped_ ? end(Status::Undecided, std::nullopt) : raiseThreshold();
  const Flows flows = stack_.back();
  stack_.pop_back();
  expand(flows);
  checkMemory();
}

// Flows differ in length by even numbers.
void FlowSearch::raiseThreshold() {
  threshold_ += 2;
  stumped_ = false;
  stack_.assign(1, root_);
  if (proveAtLeast(threshold_) && threshold_ > Flow::maxLength) {
    end(Status::Undecided, std::nullopt);
  }
}

// Branches on the conflict that leaves least to search, of several that share no square.
void FlowSearch::expand(const Flows& flows) {
  scheduler_.load(flows);
  SquareSet watched = puzzle().board.squares;
  SquareSet conflict = scheduler_.findConflict(watched, patience);
  if (conflict.empty()) {
    found_ = std::cmp_equal(scheduler_.order().size(), lengthOf(flows));
    stumped_ = stumped_ || !found_;
    return;
  }
  Split best{.weight = UINT64_MAX};
  while (!conflict.empty()) {
    conflict = narrowed(conflict);
    Split other = split(flows, conflict, best.weight);
    if (other.weight < best.weight) best = std::move(other);
    if (best.weight <= 1) break;
    watched = watched - conflict;
    conflict = scheduler_.findConflict(watched, patienceForBetter);
  }
  stack_.insert(stack_.end(), best.branches.rbegin(), best.branches.rend());
}

// Drops each square without which there is still a conflict.
SquareSet FlowSearch::narrowed(SquareSet conflict) {
  for (const Square square : SquareSet(conflict)) {
    if (!conflict.has(square)) continue;
    const SquareSet smaller =
        scheduler_.findConflict(conflict - SquareSet::of(square), patienceForBetter);
    if (!smaller.empty()) conflict = smaller;
  }
  return conflict;
}

// The branches within the threshold. It stops early once they weigh `maxWeight`.
//
// A solution that makes all the same jumps on the conflict's squares, and more, must leave one of
// them more often: as many knights leave a square as come to it, but for its first and last.
FlowSearch::Split FlowSearch::split(Flows flows, SquareSet conflict, std::uint64_t maxWeight) {
  const Board& board = puzzle().board;
  Split result;
  for (const std::size_t colour : {0U, 1U}) {
    const JumpCounts& jumps = flows[colour].jumps();
    for (const Square square : conflict) {
      if (result.weight >= maxWeight) return result;
      for (const Square to : jumps.targetsOf(square)) {
        addBranch(result, flows, colour, {square, to}, -1);
      }
      for (const Square from : jumps.sourcesOf(square) - conflict) {
        addBranch(result, flows, colour, {from, square}, -1);
      }
    }
  }
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square square : conflict) {
      if (result.weight >= maxWeight) return result;
      for (const Square to : board.jumpsFrom(square)) {
        addBranch(result, flows, colour, {square, to}, 1);
      }
    }
  }
  return result;
}

// Later branches get the opposite limit, so that no flow belongs to two.
void FlowSearch::addBranch(Split& split, Flows& flows, std::size_t colour, Move jump, int change) {
  const int longest = threshold_ - flows[1 - colour].length();
  if (flows[colour].mayRequire(jump, change, longest)) {
    ++reroutings_;
    Flow rerouted = flows[colour];
    if (rerouted.require(jump, change, longest)) {
      split.branches.push_back(flows);
      split.branches.back()[colour] = rerouted;
      // Two jumps to spare make about eight times the work.
      split.weight += std::uint64_t{1} << std::min(3 * (longest - rerouted.length()) / 2, 48);
    }
  }
  flows[colour].forbid(jump, change);
}

std::uint64_t FlowSearch::memory() const { return sizeof(*this) + stack_.size() * sizeof(Flows); }

}  // namespace knights
