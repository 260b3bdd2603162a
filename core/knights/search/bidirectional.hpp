#pragma once

#include <array>

#include "knights/search/observer.hpp"
#include "knights/search/phrases.hpp"
#include "knights/search/search.hpp"
#include "knights/search/wave.hpp"

namespace knights {

// Two breadth-first searches, from the start and from the goal, that stop where they meet. Each
// goes about half as deep, so together they see about the square root of what one would.
//
// They take turns by whole layers. Until they meet, no solution is as short as their two depths
// together, so the first meeting is a shortest solution.
template <class Observer = NoObserver>
class Bidirectional final : public Search {
 public:
  Bidirectional(const Puzzle& puzzle, const Limits& limits, Observer observer = {})
      : Search(Algorithm::Bidirectional, puzzle, limits),
        observer_(observer),
        waves_{Wave(puzzle.board, puzzle.start), Wave(puzzle.board, puzzle.goal)} {
    if (!ended() && checkMemory(waves_[0].queued() > 0 && waves_[1].queued() > 0)) beginLayer();
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(Wave::cost)) {
      Wave& wave = waves_[side_];
      if (const auto child = wave.next()) {
        visit(*child);
      } else if (wave.deepen()) {
        beginLayer();
      } else {
        const Phrase& why = side_ == fromStart ? phrase::startExhausted : phrase::goalExhausted;
        end(Status::Unsolvable, Message(why, {wave.seen().size()}));
      }
    }
    return ended();
  }

 private:
  static constexpr std::size_t fromStart = 0;
  static constexpr std::size_t fromGoal = 1;

  void beginLayer() {
    side_ = waves_[fromGoal].queued() < waves_[fromStart].queued() ? fromGoal : fromStart;
    const int length = waves_[fromStart].depth() + waves_[fromGoal].depth() - 1;
    if (proveAtLeast(length)) observer_.layer(waves_[side_], waves_[1 - side_]);
  }

  void visit(const Wave::Child& child) {
    if (!countNode()) return;
    const Layers::Added added = waves_[side_].seen().add(child.position);
    const bool duplicate = added == Layers::Added::Duplicate;
    observer_.generated(child.move, child.position, waves_[side_].depth(), 0,
                        duplicate ? Fate::Duplicate : Fate::Kept);
    if (duplicate || !checkMemory(added == Layers::Added::New)) return;
    if (waves_[1 - side_].seen().find(child.position)) endSolved(movesThrough(child.position));
  }

  [[nodiscard]] std::vector<Move> movesThrough(const Position& meeting) const {
    std::vector<Move> moves = waves_[fromStart].seen().pathTo(puzzle().board, meeting);
    for (const Move move : reversed(waves_[fromGoal].seen().pathTo(puzzle().board, meeting))) {
      moves.push_back(move);
    }
    return moves;
  }

  [[nodiscard]] std::uint64_t memory() const override {
    return waves_[fromStart].seen().memory() + waves_[fromGoal].seen().memory();
  }

  [[no_unique_address]] Observer observer_;
  std::array<Wave, 2> waves_;
  std::size_t side_ = fromStart;
};

}  // namespace knights
