#include "knights/search/solution_counter.hpp"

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
      visit(child->position);
    } else {
      endLayer();
    }
  }
  return ended();
}

void SolutionCounter::visit(const Position& child) {
  if (!countNode()) return;
  Layers& seen = wave_.seen();
  const BigCount ways = ways_[wave_.parentNumber()];
  if (const auto number = seen.find(child)) {
    if (*number >= seen.startOf(wave_.depth())) ways_[*number].add(ways);
    return;
  }
  const int movesLeft = table_ != nullptr ? table_->distance(child) : matching_.at(child).moves;
  if (wave_.depth() + movesLeft > distance_) return;
  checkMemory(seen.add(child) == Layers::Added::New && ways_.push(ways));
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
