#pragma once

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "knights/heuristics/heuristic.hpp"
#include "knights/model/rules.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Stands where IDA* has no transposition table, and compiles to nothing.
struct NoTranspositions {
  static bool probe(const TwoColours& /*position*/, int /*movesLeft*/) { return false; }
  static std::uint64_t memory() { return 0; }
};

// IDA*: depth-first search that cuts a branch once f = g + h passes a threshold, where g is the
// moves made and h a lower bound on the moves left. When no branch is left, the threshold rises to
// the least f that was cut. No solution is shorter than the threshold, so the first one found is a
// shortest one.
//
// The recursion is written as a loop over `path_`, so that it can pause at any node.
template <Rules R, Heuristic H, class Observer = NoObserver, class Table = NoTranspositions>
class IdaStar final : public Search {
 public:
  IdaStar(const Puzzle& puzzle, const Limits& limits, H heuristic, Observer observer = {})
      : Search(puzzle, limits),
        rules_(puzzle),
        heuristic_(std::move(heuristic)),
        observer_(observer),
        startH_(heuristic_.at(puzzle.start)),
        nextThreshold_(startH_.moves) {
    if (!ended()) proveAtLeast(nextThreshold_);
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(heuristic_.cost())) {
      if (path_.empty()) {
        beginIteration();
      } else {
        extendPath(work);
      }
    }
    return ended();
  }

 private:
  using State = typename R::State;
  using Estimate = typename H::Estimate;

  struct Node {
    // Estimates can be large, so a node is built in its place on the path.
    Node(const State& reached, const Estimate& left, Move move, const R& rules, const Board& board)
        : position(reached), h(left), arrival(move), untried(rules, board, reached) {}

    State position;
    Estimate h;
    Move arrival;
    Moves<R> untried;
  };

  static constexpr int nothingCut = std::numeric_limits<int>::max();

  void beginIteration() {
    if (nextThreshold_ == nothingCut) return end(Status::Unsolvable, Message(phrase::deadEnds));
    threshold_ = std::exchange(nextThreshold_, nothingCut);
    if (!proveAtLeast(threshold_) || !checkMemory()) return;
    observer_.iteration(threshold_);
    path_.reserve(static_cast<std::size_t>(std::min(threshold_, 1000)) + 1);
    push(puzzle().start, startH_, Move{});
  }

  // Tries the moves from the end of the path until one is within the threshold, or else steps back.
  void extendPath(Work& work) {
    Node& node = path_.back();
    const int g = static_cast<int>(path_.size());
    while (!node.untried.done()) {
      const Move move = node.untried.next();
      if (rules_.redundant(node.arrival, move)) continue;
      if (!countNode()) return;

      const Estimate h = heuristic_.after(node.h, node.position, move);
      const State child = rules_.after(node.position, move);
      int f = g + h.moves;
      // A position that has failed with as many moves left needs more: two, for the parity.
      if (f <= threshold_ && transpositions_.probe(child, threshold_ - g)) f = threshold_ + 2;
      observer_.generated(move, child, g, h.moves, f > threshold_ ? Fate::Cut : Fate::Kept);
      if (f <= threshold_) {
        push(child, h, move);
        if (rules_.isGoal(puzzle(), child)) endSolved(movesOnPath());
        return;
      }
      nextThreshold_ = std::min(nextThreshold_, f);
      if (!work.spend(heuristic_.cost())) return;
    }
    observer_.retreated();
    path_.pop_back();
  }

  void push(const State& position, const Estimate& h, Move arrival) {
    path_.emplace_back(position, h, arrival, rules_, puzzle().board);
  }

  [[nodiscard]] std::vector<Move> movesOnPath() const {
    std::vector<Move> moves(path_.size() - 1);
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = path_[i + 1].arrival;
    return moves;
  }

  [[nodiscard]] std::uint64_t memory() const override {
    return path_.capacity() * sizeof(Node) + transpositions_.memory();
  }

  [[no_unique_address]] R rules_;
  H heuristic_;
  [[no_unique_address]] Observer observer_;
  Estimate startH_;
  std::vector<Node> path_;
  [[no_unique_address]] Table transpositions_;
  int threshold_ = 0;
  int nextThreshold_;
};

}  // namespace knights
