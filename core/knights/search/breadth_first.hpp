#pragma once

#include "knights/model/rules.hpp"
#include "knights/search/search.hpp"
#include "knights/search/visited_set.hpp"

namespace knights {

// Breadth-first search: take the oldest position from the queue, and queue each of its children
// that has not been visited. Positions come in order of distance, so the first way that reaches the
// target is a shortest one. The price is memory, since every position visited is kept.
template <Rules R, class Observer = NoObserver>
class BreadthFirst final : public Search {
 public:
  BreadthFirst(const Puzzle& puzzle, const Limits& limits, Observer observer = {},
               Direction direction = Direction::Forward)
      : Search(direction == Direction::Forward ? puzzle : puzzle.reversed(), limits),
        rules_(this->puzzle()),
        observer_(observer),
        direction_(direction) {
    if (!ended()) checkMemory(visited_.insert(this->puzzle().start) == Inserted::New);
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(VisitedSet::cost)) {
      if (!untried_.done()) {
        visit(untried_.next());
      } else if (queue_.empty()) {
        endExhausted(direction_, visited_.size());
      } else if (queue_.finishedLayer()) {
        visited_.beginLayer();
        if (proveAtLeast(visited_.lastDepth())) observer_.layer(queue_);
      } else {
        parent_ = queue_.pop();
        untried_ = movesIn(rules_, puzzle().board, parent_);
      }
    }
    return ended();
  }

 private:
  void visit(Move move) {
    if (!countNode()) return;
    const Position child = parent_.after(move);
    const Inserted inserted = visited_.insert(child);  // which queues it too
    const bool duplicate = inserted == Inserted::Duplicate;
    observer_.generated(move, child, visited_.lastDepth(), 0,
                        duplicate ? Fate::Duplicate : Fate::Kept);
    if (duplicate || !checkMemory(inserted == Inserted::New) || child != puzzle().goal) return;
    const std::vector<Move> path = visited_.pathTo(puzzle(), child);
    endSolved(direction_ == Direction::Forward ? path : reversed(path));
  }

  [[nodiscard]] std::uint64_t memory() const override { return visited_.memory(); }

  [[no_unique_address]] R rules_;
  [[no_unique_address]] Observer observer_;
  Direction direction_;
  VisitedSet visited_;
  Queue queue_{visited_};
  Position parent_;
  Moves<R> untried_;  // of parent_
};

}  // namespace knights
