#include "knights/solver/solution_counter.hpp"

#include <algorithm>
#include <utility>

#include "knights/solver/phrases.hpp"

namespace knights {

SolutionCounter::SolutionCounter(const Puzzle& puzzle, const Limits& limits, int distance,
                                 const DistanceTable* table, bool impatient)
    : Search(puzzle, limits),
      distance_(distance),
      patience_(impatient ? limits.maxNodes : UINT64_MAX),
      table_(table),
      oneJump_(factsOf(puzzle).oneJump),
      misplaced_(puzzle),
      matching_(puzzle),
      frontier_(puzzle) {
  checkMemory(ways_.push(BigCount::one()) && !frontier_.queue().empty());
}

bool SolutionCounter::advance(Work& work) {
  const int cost = costFor(puzzle());
  while (!ended() && work.spend(cost)) {
    if (const auto child = frontier_.next()) {
      visit(*child);
    } else {
      endLayer();
    }
  }
  return ended();
}

void SolutionCounter::visit(const Child& child) {
  if (!countNode()) return;
  VisitedSet& visited = frontier_.visited();
  const BigCount ways = ways_[frontier_.parentNumber()];
  if (!mayFinishIn(distance_ - frontier_.depth(), child)) return;
  if (const auto number = visited.find(child.position)) {
    if (*number >= visited.startOf(frontier_.depth())) ways_[*number].add(ways);
  } else {
    checkMemory(visited.insert(child.position) == Inserted::New && ways_.push(ways));
  }
}

bool SolutionCounter::mayFinishIn(int moves, const Child& child) {
  if (table_ != nullptr) return table_->mark(child.position) == DistanceTable::markFor(moves);
  if (!oneJump_) return misplaced_.at(child.position).moves <= moves;
  const Position& parent = frontier_.parent();
  if (parent != estimated_) {
    estimated_ = parent;
    estimate_ = matching_.at(parent);
  }
  return matching_.after(estimate_, parent, child.move).moves <= moves;
}

// Only the goal has a bound of 0, so it is alone in the last layer.
void SolutionCounter::endLayer() {
  // Layers widen towards the middle and narrow again after it, so those up to this one's mirror
  // image are likely to cost at least as much as it did.
  const std::uint64_t layerNodes =
      result().nodes - std::exchange(nodesBeforeLayer_, result().nodes);
  const auto wideLayers =
      static_cast<std::uint64_t>(std::max(0, distance_ - 2 * frontier_.depth()));
  if (2 * result().nodes + wideLayers * layerNodes > patience_ && wideLayers > 0) {
    end(Status::Undecided, Message(phrase::tooManyToCount));
  } else if (frontier_.depth() < distance_) {
    frontier_.deepen();
  } else if (count().overflowed()) {
    end(Status::Undecided, Message(phrase::countTooLarge));
  } else {
    endSolved(frontier_.visited().pathTo(puzzle(), puzzle().goal));
  }
}

}  // namespace knights
