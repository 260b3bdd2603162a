#pragma once

#include <optional>

#include "knights/search/layers.hpp"

namespace knights {

// The loop of breadth-first search: take the oldest position from the queue, and make each of its
// moves. Positions are queued in the order they were seen, so the set of seen positions is the
// queue too, and `head_` is its front.
//
// It hands out one child at a time. The caller queues those it wants, with seen().add().
class Wave {
 public:
  // What one child costs, in units of Work: a hash table of this size misses the cache.
  static constexpr int cost = 4;

  struct Child {
    Move move;
    Position position;
  };

  Wave(const Board& board, const Position& origin) : board_(board) {
    seen_.add(origin);
    seen_.beginLayer();
  }

  // The next child, or nothing when all at this depth have been handed out.
  std::optional<Child> next() {
    while (untried_.done()) {
      if (head_ == seen_.startOf(depth())) return std::nullopt;
      parent_ = seen_[head_++];
      untried_ = LegalMoves(board_, parent_);
    }
    const Move move = untried_.next();
    return Child{move, parent_.after(move)};
  }

  // Goes one move deeper, once next() has given nothing. Returns false if the queue is empty.
  bool deepen() {
    if (queued() == 0) return false;
    seen_.beginLayer();
    return true;
  }

  // The moves from the origin to the children being handed out.
  [[nodiscard]] int depth() const { return seen_.lastDepth(); }
  [[nodiscard]] std::size_t queued() const { return seen_.size() - head_; }
  // The number, in seen(), of the last child's parent.
  [[nodiscard]] std::size_t parentNumber() const { return head_ - 1; }
  Layers& seen() { return seen_; }
  [[nodiscard]] const Layers& seen() const { return seen_; }

 private:
  Board board_;
  Layers seen_;
  std::size_t head_ = 0;
  Position parent_;
  LegalMoves untried_;
};

}  // namespace knights
