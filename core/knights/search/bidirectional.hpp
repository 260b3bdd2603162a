#pragma once

#include "knights/model/goals.hpp"
#include "knights/search/frontier.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Two breadth-first searches, from the start and from the goal, that stop where they meet. Each
// goes about half as deep, so together they see about the square root of what one would.
//
// They take turns by whole layers, the one with the shorter queue first. Until they meet, no
// solution is as short as their two depths together, so the first meeting is a shortest solution.
template <Rules R, class Observer = NoObserver>
class Bidirectional final : public Search {
 public:
  Bidirectional(const Puzzle& puzzle, const Limits& limits, Observer observer = {})
      : Search(puzzle, limits),
        observer_(observer),
        forward_(puzzle),
        backward_(puzzle, Direction::Backward) {
    if (!ended() && checkMemory(forward_.plant({puzzle.start}) &&
                                backward_.plant(rootsOf(puzzle, Direction::Backward)))) {
      beginLayer();
    }
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(VisitedSet::cost)) {
      if (const auto child = growing_->next()) {
        visit(*child);
      } else if (growing_->deepen()) {
        beginLayer();
      } else {
        endExhausted(growing_ == &forward_ ? Direction::Forward : Direction::Backward,
                     growing_->visited().size());
      }
    }
    return ended();
  }

 private:
  void beginLayer() {
    const bool backward = hasRoots() && backward_.queue().size() < forward_.queue().size();
    growing_ = backward ? &backward_ : &forward_;
    waiting_ = backward ? &forward_ : &backward_;
    if (!proveAtLeast(forward_.depth() + backward_.depth() - 1)) return;
    if (hasRoots()) {
      observer_.layer(growing_->queue(), waiting_->queue());
    } else {
      observer_.layer(growing_->queue());
    }
  }

  // If the goal's positions are too many to begin from, the search from the start goes all the way.
  [[nodiscard]] bool hasRoots() const { return backward_.visited().size() > 0; }

  void visit(const Child& child) {
    if (!countNode()) return;
    const Inserted inserted = growing_->visited().insert(child.position);
    const bool duplicate = inserted == Inserted::Duplicate;
    observer_.generated(child.move, child.position, growing_->depth(), 0,
                        duplicate ? Fate::Duplicate : Fate::Kept);
    if (duplicate || !checkMemory(inserted == Inserted::New)) return;
    if (waiting_->visited().find(child.position)) endSolved(movesThrough(child.position));
    if (!hasRoots() && puzzle().isGoal(child.position))
      endSolved(forward_.visited().pathTo(puzzle(), child.position));
  }

  [[nodiscard]] std::vector<Move> movesThrough(const Position& meeting) const {
    std::vector<Move> moves = forward_.visited().pathTo(puzzle(), meeting);
    for (const Move move :
         reversed(backward_.visited().pathTo(puzzle(), meeting, Direction::Backward))) {
      moves.push_back(move);
    }
    return moves;
  }

  [[nodiscard]] std::uint64_t memory() const override {
    return forward_.visited().memory() + backward_.visited().memory();
  }

  [[no_unique_address]] Observer observer_;
  Frontier<R> forward_;
  Frontier<R> backward_;
  Frontier<R>* growing_ = nullptr;
  Frontier<R>* waiting_ = nullptr;
};

}  // namespace knights
