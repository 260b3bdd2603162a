#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "knights/bounds/bound.hpp"
#include "knights/search/observer.hpp"
#include "knights/search/phrases.hpp"
#include "knights/search/search.hpp"

namespace knights {

// IDA*: depth-first search that cuts a branch once f = g + h, the moves made plus a lower bound on
// the moves left, passes a limit. When no branch is left, the limit rises to the least f that was
// cut. No solution is shorter than the limit, so the first one found is a shortest one.
//
// The recursion is written as a loop over `path_`, so that it can pause at any node.
template <LowerBound Bound, class Observer = NoObserver>
class IdaStar final : public Search {
 public:
  IdaStar(const Puzzle& puzzle, const Limits& limits, const Bound& bound, Observer observer = {})
      : Search(Algorithm::Ida, puzzle, limits),
        bound_(bound),
        observer_(observer),
        rootEstimate_(bound.at(puzzle.start)),
        nextLimit_(rootEstimate_.moves) {}

  bool advance(Work& work) override {
    while (!ended() && work.spend(bound_.cost())) {
      if (path_.empty()) {
        beginIteration();
      } else {
        extendPath(work);
      }
    }
    return ended();
  }

 private:
  using Estimate = typename Bound::Estimate;

  struct Node {
    Node(const Board& board, const Position& reached, const Estimate& left, Move move)
        : position(reached), estimate(left), arrival(move), untried(board, reached) {}

    Position position;
    Estimate estimate;
    Move arrival;
    LegalMoves untried;
  };

  static constexpr int nothingCut = std::numeric_limits<int>::max();

  void beginIteration() {
    if (nextLimit_ == nothingCut) return end(Status::Unsolvable, Message(phrase::deadEnds));
    limit_ = std::exchange(nextLimit_, nothingCut);
    if (!proveAtLeast(limit_) || !checkMemory()) return;
    observer_.iteration(limit_);
    path_.reserve(static_cast<std::size_t>(limit_) + 1);
    path_.emplace_back(puzzle().board, puzzle().start, rootEstimate_, Move{});
  }

  // Tries the moves from the end of the path until one is within the limit, or else steps back.
  void extendPath(Work& work) {
    Node& node = path_.back();
    const int g = static_cast<int>(path_.size());
    while (!node.untried.done()) {
      const Move move = node.untried.next();
      if (redundant(node.arrival, move)) continue;
      if (!countNode()) return;

      const Estimate estimate = bound_.after(node.estimate, node.position, move);
      const int f = g + estimate.moves;
      const Position position = node.position.after(move);
      observer_.generated(move, position, g, estimate.moves, f > limit_ ? Fate::Cut : Fate::Kept);
      if (f <= limit_) {
        path_.emplace_back(puzzle().board, position, estimate, move);
        if (position == puzzle().goal) endSolved(movesOnPath());
        return;
      }
      nextLimit_ = std::min(nextLimit_, f);
      if (!work.spend(bound_.cost())) return;
    }
    observer_.retreated();
    path_.pop_back();
  }

  // A shortest solution never takes a move back. And with several empty squares, two moves that
  // share no square can be made in either order, so only one order is tried.
  static bool redundant(Move previous, Move move) {
    if (move.to == previous.from) return move.from == previous.to;
    return move.from != previous.to && move.to < previous.to;
  }

  [[nodiscard]] std::vector<Move> movesOnPath() const {
    std::vector<Move> moves(path_.size() - 1);
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = path_[i + 1].arrival;
    return moves;
  }

  [[nodiscard]] std::uint64_t memory() const override { return path_.capacity() * sizeof(Node); }

  Bound bound_;
  [[no_unique_address]] Observer observer_;
  Estimate rootEstimate_;
  std::vector<Node> path_;
  int limit_ = 0;
  int nextLimit_;
};

}  // namespace knights
