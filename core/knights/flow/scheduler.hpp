#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/flow/flow.hpp"
#include "knights/model/puzzle.hpp"

namespace knights {

// Squares on which the flows' jumps cannot be played in any order, whatever happens on the others.
// The simplest is a white and a black knight that each want the other's square.
struct Deadlock {
  SquareSet squares;
  // What the scheduler saw on the squares while it tried: a knight of each colour, and no knight.
  std::array<SquareSet, 2> held;
  SquareSet vacant;
};

// Puts the jumps of two flows in an order in which they can be played, or finds a deadlock.
//
// It is a depth-first search over orders. Most jumps do not affect each other, so it tries only
// those that compete for the same few squares, and goes straight back past any jump that had no
// part in a failure.
class Scheduler {
 public:
  explicit Scheduler(const Puzzle& puzzle);

  // The flows may have Flow::maxLength jumps together.
  void load(const Flows& flows);

  // A deadlock among the `watched` squares. Any other square counts as empty for a jump onto it,
  // and as holding the right knight for a jump from it. The result has no squares if there is none,
  // and also if `patience` moves were not enough to tell.
  Deadlock findDeadlock(SquareSet watched, int patience);
  // Drops each square without which there is still a deadlock.
  Deadlock narrowed(Deadlock deadlock, int patience);
  // The order that findDeadlock came to. With every square watched, it is a solution if it is as
  // long as the flows.
  [[nodiscard]] const std::vector<Move>& order() const { return order_; }

  // The moves that it has tried in all.
  [[nodiscard]] std::uint64_t moves() const { return moves_; }

 private:
  // A bit for each jump of the flows.
  using JumpSet = std::array<std::uint64_t, (Flow::maxLength + 1) / 64>;

  // Different orders of the same jumps lead to the same position, and so to the same deadlock.
  struct KnownDeadlock {
    JumpSet made;
    std::uint64_t call;
    SquareSet squares;
  };

  SquareSet search(SquareSet pending, Square focus);
  SquareSet searchAfter(std::size_t colour, Move move, SquareSet pending);
  [[nodiscard]] SquareSet competingWith(Square square) const;
  [[nodiscard]] SquareSet closureOf(Square square, SquareSet stopAt) const;
  [[nodiscard]] SquareSet otherEndsOf(Square square, std::size_t colour) const;
  [[nodiscard]] SquareSet distinctOf(SquareSet squares) const;
  [[nodiscard]] SquareSet partnersOf(Square square) const;
  [[nodiscard]] bool hasJumps(Square square) const;
  [[nodiscard]] bool isForced(std::size_t colour, Move move, SquareSet squares) const;
  void toggle(std::size_t colour, Move move, int change);

  Board board_;
  Position start_;
  std::array<JumpCounts, 2> left_;  // the jumps still to make, by colour
  std::array<ByJump<std::uint8_t>, 2> firstBit_;
  JumpSet made_{};
  SquareSet watched_;
  std::array<SquareSet, 2> knights_;  // on watched squares, by colour
  Deadlock seen_;                     // by the call of findDeadlock that is in hand
  std::vector<Move> order_;
  std::array<KnownDeadlock, 1024> known_{};
  std::uint64_t calls_ = 0;
  std::uint64_t moves_ = 0;
  std::uint64_t giveUpAt_ = 0;
};

}  // namespace knights
