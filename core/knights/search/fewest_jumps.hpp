#pragma once

#include <vector>

#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/search/frontier.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Given one shortest solution in runs, finds the one with the fewest jumps. It goes layer by layer
// and keeps the cheapest way to each position. A position is dropped if its misplaced knights need
// too many moves, or if its matching needs as many jumps as the given solution has left.
class FewestJumps final : public Search {
 public:
  FewestJumps(const Puzzle& puzzle, const Limits& limits, const std::vector<Move>& solution)
      : Search(puzzle, limits),
        solution_(solution),
        misplaced_(puzzle),
        matching_(puzzle),
        frontier_(puzzle) {
    Position position = puzzle.start;
    for (const Move move : solution) {
      jumpsToBeat_ += jumpsOf(position, move);
      position = position.after(move);
    }
    if (!ended()) checkMemory(ways_.push({}) && !frontier_.queue().empty());
    if (!ended() && matching_.at(puzzle.start).moves == jumpsToBeat_) endSolved(solution_);
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(VisitedSet::cost)) {
      if (const auto child = frontier_.next()) {
        visit(*child);
      } else if (movesLeft() == 0 || !frontier_.deepen()) {
        endSolved(bestSolution());
      }
    }
    return ended();
  }

 private:
  struct Way {
    std::uint32_t parent;
    Move move;
    int jumps;  // from the start
  };

  [[nodiscard]] int movesLeft() const {
    return static_cast<int>(solution_.size()) - frontier_.depth();
  }
  [[nodiscard]] int jumpsOf(const Position& position, Move move) const {
    if (gridJumps[move.from].has(move.to)) return 1;
    Board open = puzzle().board;
    open.squares = open.emptyIn(position);
    return KnightDistances(open, move.from).to(move.to);
  }

  void visit(const Child& child) {
    if (!countNode() || misplaced_.at(child.position).moves > movesLeft()) return;
    VisitedSet& visited = frontier_.visited();
    const std::optional<std::size_t> number = visited.find(child.position);
    if (number && *number < visited.startOf(frontier_.depth())) return;

    const auto parent = static_cast<std::uint32_t>(frontier_.parentNumber());
    const Way way{parent, child.move,
                  ways_[parent].jumps + jumpsOf(frontier_.parent(), child.move)};
    if (number) {
      if (way.jumps < ways_[*number].jumps) ways_[*number] = way;
    } else if (way.jumps + matching_.at(child.position).moves < jumpsToBeat_) {
      checkMemory(visited.insert(child.position) == Inserted::New && ways_.push(way));
    }
  }

  [[nodiscard]] std::vector<Move> bestSolution() const {
    std::vector<Move> moves = solution_;
    std::size_t number = frontier_.visited().find(puzzle().goal).value_or(0);
    for (std::size_t i = moves.size(); number != 0; number = ways_[number].parent) {
      moves[--i] = ways_[number].move;
    }
    return moves;
  }

  [[nodiscard]] std::uint64_t memory() const override {
    return frontier_.visited().memory() + ways_.bytes();
  }

  std::vector<Move> solution_;
  int jumpsToBeat_ = 0;
  MisplacedBound misplaced_;
  MatchingBound matching_;
  Frontier<AnyRules> frontier_;
  ChunkedVector<Way> ways_;  // for each position visited
};

}  // namespace knights
