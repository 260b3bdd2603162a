#include "knights/search/solution_counter.hpp"

#include "knights/search/phrases.hpp"

namespace knights {

SolutionCounter::SolutionCounter(const Puzzle& puzzle, const Limits& limits, int distance,
                                 const DistanceTable* table)
    : Search(Algorithm::Bfs, puzzle, limits),
      distance_(distance),
      table_(table),
      matching_(puzzle),
      wave_(puzzle.board, puzzle.start) {
  checkMemory(ways_.push(BigCount::one()) && wave_.queued() > 0);
}

bool SolutionCounter::advance(Work& work) {
  while (!ended() && work.spend(Wave::cost + matching_.cost())) {
    if (const auto child = wave_.next()) {
      visit(*child);
    } else {
      endLayer();
    }
  }
  return ended();
}

void SolutionCounter::visit(const Wave::Child& child) {
  if (!countNode()) return;
  Layers& seen = wave_.seen();
  const BigCount ways = ways_[wave_.parentNumber()];
  if (!mayFinishIn(distance_ - wave_.depth(), child)) return;
  if (const auto number = seen.find(child.position)) {
    if (*number >= seen.startOf(wave_.depth())) ways_[*number].add(ways);
  } else {
    checkMemory(seen.add(child.position) == Layers::Added::New && ways_.push(ways));
  }
}

bool SolutionCounter::mayFinishIn(int moves, const Wave::Child& child) {
  if (table_ != nullptr) return table_->mark(child.position) == DistanceTable::markFor(moves);
  const Position& parent = wave_.seen()[wave_.parentNumber()];
  if (parent != estimated_) {
    estimated_ = parent;
    estimate_ = matching_.at(parent);
  }
  return matching_.after(estimate_, parent, child.move).moves <= moves;
}

// Only the goal has a bound of 0, so it is alone in the last layer.
void SolutionCounter::endLayer() {
  if (wave_.depth() < distance_) {
    wave_.deepen();
  } else if (count().overflowed()) {
    end(Status::Undecided, Message(phrase::countTooLarge));
  } else {
    endSolved(wave_.seen().pathTo(puzzle().board, puzzle().goal));
  }
}

}  // namespace knights
