#include "knights/solver/stretches.hpp"

#include <algorithm>
#include <utility>

namespace knights {

StretchSearch::StretchSearch(const Puzzle& puzzle, const Limits& limits, const AutoTuning& tuning,
                             const Result& best)
    : Search(puzzle, limits),
      best_(best),
      tuning_(tuning),
      moves_(*best.moves),
      length_(std::min<std::size_t>(moves_.size() / 2 + 1, 24)),
      patience_(64 * tuning.firstTurn) {
  tuning_.stretchesAfter = UINT64_MAX;
}

bool StretchSearch::advance(Work& work) {
  while (!ended() && !work.spent()) {
    if (!solver_) {
      beginStretch();
    } else if (delegate(*solver_, work) && countNode()) {
      endStretch();
    }
  }
  return ended();
}

void StretchSearch::beginStretch() {
  if (best_.moves->size() < moves_.size()) moves_ = *best_.moves;
  if (first_ + length_ > moves_.size() + length_ / 8) {
    first_ = 0;
    if (!gained_) length_ += length_ / 8 + 1;
    if (!gained_ && gaveUp_) patience_ += patience_ / 2;
    gained_ = gaveUp_ = false;
  }
  if (length_ >= moves_.size()) return end(Status::Undecided, limits().memoryRanOut());
  first_ = std::min(first_, moves_.size() - length_);

  Puzzle stretch = puzzle();
  for (std::size_t i = 0; i < first_; ++i)
    stretch = stretch.from(stretch.after(stretch.start, moves_[i]));
  stretch.goal = stretch.start;
  stretch.free = {};
  for (std::size_t i = first_; i < first_ + length_; ++i)
    stretch.goal = stretch.goal.after(moves_[i]);
  solver_ = std::make_unique<Solver>(stretch,
                                     SolveOptions{.maxMoves = static_cast<int>(length_) - 1,
                                                  .budget = {patience_, limits().maxMemory / 2},
                                                  .fewJumps = false,
                                                  .seeksObstacles = false,
                                                  .tuning = tuning_},
                                     cache_);
}

void StretchSearch::endStretch() {
  const Result found = std::exchange(solver_, nullptr)->result();
  gaveUp_ = gaveUp_ || found.status == Status::Undecided;
  // The same side must be to move after it.
  if (found.moves && (!puzzle().takesTurns() || (length_ - found.moves->size()) % 2 == 0)) {
    const auto first = moves_.begin() + static_cast<std::ptrdiff_t>(first_);
    moves_.insert(moves_.erase(first, first + static_cast<std::ptrdiff_t>(length_)),
                  found.moves->begin(), found.moves->end());
    keepSolution(moves_);
    gained_ = true;
  }
  first_ += length_ / 8 + 1;
}

}  // namespace knights
