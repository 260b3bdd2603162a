#pragma once

#include "knights/rules/any_rules.hpp"
#include "knights/search/frontier.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Breadth-first search from the goal with nothing to look for, on any board. It ends Solved when
// it has seen every position, and BeyondLimit when it has seen all within maxMoves.
class Sweep final : public Search {
 public:
  Sweep(const Puzzle& puzzle, const Limits& limits) : Search(limits), frontier_(puzzle.reversed()) {
    if (checkMemory(!frontier_.queue().empty())) proveAtLeast(1);
  }

  bool advance(Work& work) override {
    while (!ended() && work.spend(VisitedSet::cost)) {
      if (const auto child = frontier_.next()) {
        if (countNode())
          checkMemory(frontier_.visited().insert(child->position) != Inserted::NoMemory);
      } else if (frontier_.deepen()) {
        proveAtLeast(frontier_.depth());
      } else {
        endSolved({});
      }
    }
    return ended();
  }

  // Every layer but the last is whole.
  [[nodiscard]] const VisitedSet& layers() const { return frontier_.visited(); }

 private:
  [[nodiscard]] std::uint64_t memory() const override { return frontier_.visited().memory(); }

  Frontier<AnyRules> frontier_;
};

}  // namespace knights
