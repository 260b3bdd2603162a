#include "knights/flow/flow_search.hpp"

#include <algorithm>
#include <utility>

namespace knights {
namespace {

// The moves that the scheduler may try: on all the flows' jumps, and to find a better conflict.
constexpr int patienceForFirst = 200'000;
constexpr int patienceForBetter = 500;

constexpr std::size_t mostKnown = 512;
constexpr std::uint64_t nodesPerRerouting = 10;
// A split of this weight is taken without looking for a lighter one.
constexpr std::uint64_t lightEnough = 2;
constexpr std::uint64_t noSplit = UINT64_MAX;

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
    if (result().nodes < scheduler_.moves() + nodesPerRerouting * reroutings_) {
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
  if (stack_.empty())
    return stumped_ ? end(Status::Undecided, Message(phrase::flowGaveUp)) : raiseThreshold();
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
    end(Status::Undecided, Message(phrase::flowGaveUp));
  }
}

// Branches on the conflict that leaves least to search. It tries the known ones, and then has the
// scheduler look for new ones on the squares that are left.
void FlowSearch::expand(const Flows& flows) {
  Split best{.weight = noSplit};
  SquareSet watched = puzzle().board.squares;
  for (std::size_t i = known_.size(); i-- > 0 && best.weight > lightEnough;) {
    if (!known_[i].isIn(flows)) continue;
    weigh(flows, i, best);
    watched = watched - known_[i].squares();
  }
  if (best.weight > lightEnough) scheduler_.load(flows);
  while (best.weight > lightEnough) {
    const Deadlock deadlock = scheduler_.findDeadlock(
        watched, best.weight == noSplit ? patienceForFirst : patienceForBetter);
    if (deadlock.squares.empty()) break;
    known_.emplace_back(puzzle(), flows, scheduler_.narrowed(deadlock, patienceForBetter));
    knownCounts_ += known_.back().counts().size();
    weigh(flows, known_.size() - 1, best);
    watched = watched - known_.back().squares();
  }

  if (best.weight == noSplit) {
    found_ = std::cmp_equal(scheduler_.order().size(), lengthOf(flows));
    stumped_ = stumped_ || !found_;
    return;
  }
  stack_.insert(stack_.end(), best.branches.rbegin(), best.branches.rend());
  keepRecent(best.conflict);
}

// Replaces `best` with a conflict's branches within the threshold, if they weigh less.
void FlowSearch::weigh(const Flows& flows, std::size_t conflict, Split& best) {
  Split split{.conflict = conflict};
  Flows rest = flows;
  for (const Conflict::Count& count : known_[conflict].counts()) {
    addBranch(split, rest, count);
    if (split.weight >= best.weight) return;
  }
  best = std::move(split);
}

// Later branches get the opposite limit, so that no flow belongs to two.
void FlowSearch::addBranch(Split& split, Flows& flows, const Conflict::Count& count) {
  Flow& flow = flows[count.colour];
  const int room = threshold_ - flows[1 - count.colour].length();
  // If the goal is the start with its colours swapped, a solution that is played backwards with its
  // colours swapped is one too. In one of the two, White makes no more than half of the moves.
  const bool halved = count.colour == 0 && puzzle().goal == puzzle().start.withColoursSwapped();
  const int longest = halved ? std::min(room, threshold_ / 2) : room;
  if (flow.mayKeepBelow(count.jump, count.times, longest)) {
    ++reroutings_;
    Flow rerouted = flow;
    if (rerouted.keepBelow(count.jump, count.times, longest)) {
      split.branches.push_back(flows);
      split.branches.back()[count.colour] = rerouted;
      // Two jumps to spare make about eight times the work.
      split.weight += std::uint64_t{1} << std::min(3 * (room - rerouted.length()) / 2, 48);
    }
  }
  flow.keepAtLeast(count.jump, count.times);
}

// Moves a conflict to the end of the known ones, and forgets those that have gone longest unused.
void FlowSearch::keepRecent(std::size_t conflict) {
  const auto used = known_.begin() + static_cast<std::ptrdiff_t>(conflict);
  std::rotate(used, used + 1, known_.end());
  while (known_.size() > mostKnown) {
    knownCounts_ -= known_.front().counts().size();
    known_.erase(known_.begin());
  }
}

std::uint64_t FlowSearch::memory() const {
  return sizeof(*this) + stack_.size() * sizeof(Flows) + known_.size() * sizeof(Conflict) +
         knownCounts_ * sizeof(Conflict::Count);
}

}  // namespace knights
