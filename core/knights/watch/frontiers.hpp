#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/watch/event.hpp"

namespace knights::watch {

// How far the waves of a breadth-first search have come. These are counts alone: the search never
// forgets a position, so any that is wanted can be read from it by its number.
class Frontiers {
 public:
  struct Layer {
    std::uint64_t size = 0;
    std::uint64_t dropped = 0;
    std::uint64_t firstStep = 0;
  };

  struct Side {
    std::vector<Layer> layers{{.size = 1}};
    std::size_t seen = 1;
    std::size_t taken = 0;  // the queue is the positions from `taken` up to `seen`
  };

  void apply(const Event& event, std::uint64_t step) {
    Side& side = sides_[event.side];
    if (event.kind == Event::Kind::Layer) side.layers.push_back({.firstStep = step});
    if (event.kind == Event::Kind::Take) ++side.taken;
    if (event.kind == Event::Kind::Drop) ++side.layers.back().dropped;
    if (event.kind == Event::Kind::Queue) {
      ++side.layers.back().size;
      ++side.seen;
    }
    last_ = event;
  }

  [[nodiscard]] const Side& side(std::size_t index) const { return sides_[index]; }
  [[nodiscard]] const Event& last() const { return last_; }

 private:
  std::array<Side, 2> sides_;
  Event last_;
};

}  // namespace knights::watch
