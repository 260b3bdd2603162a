#pragma once

#include "knights/search/observer.hpp"
#include "knights/search/phrases.hpp"
#include "knights/search/search.hpp"
#include "knights/search/wave.hpp"

namespace knights {

// Breadth-first search: every position one move from the start, then every one two moves away, and
// so on, dropping those that were seen before. The first way that reaches the goal is a shortest
// one. The price is memory, since every position seen is kept.
template <class Observer = NoObserver>
class BreadthFirst final : public Search {
 public:
  BreadthFirst(const Puzzle& puzzle, const Limits& limits, Observer observer = {})
      : Search(Algorithm::Bfs, puzzle, limits),
        observer_(observer),
        wave_(puzzle.board, puzzle.start) {
    if (!ended() && checkMemory(wave_.seen().size() > 0)) beginLayer();
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(Wave::cost)) {
      if (const auto child = wave_.next()) {
        visit(*child);
      } else if (wave_.deepen()) {
        beginLayer();
      } else {
        end(Status::Unsolvable, Message(phrase::startExhausted, {wave_.seen().size()}));
      }
    }
    return ended();
  }

 private:
  void beginLayer() {
    if (proveAtLeast(wave_.depth())) observer_.layer(wave_);
  }

  void visit(const Wave::Child& child) {
    if (!countNode()) return;
    const Layers::Added added = wave_.seen().add(child.position);
    const bool duplicate = added == Layers::Added::Duplicate;
    observer_.generated(child.move, child.position, wave_.depth(), 0,
                        duplicate ? Fate::Duplicate : Fate::Kept);
    if (duplicate || !checkMemory(added == Layers::Added::New)) return;
    if (child.position == puzzle().goal) {
      endSolved(wave_.seen().pathTo(puzzle().board, child.position));
    }
  }

  [[nodiscard]] std::uint64_t memory() const override { return wave_.seen().memory(); }

  [[no_unique_address]] Observer observer_;
  Wave wave_;
};

}  // namespace knights
