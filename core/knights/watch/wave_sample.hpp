#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knights/watch/recording.hpp"

namespace knights::watch {

// The positions of a breadth-first search that are worth drawing: the small layers, the front of
// the queue, and the way to the current position.
class WaveSample {
 public:
  static constexpr std::uint64_t smallLayer = 64;
  static constexpr std::size_t queueFront = 6;

  // A position's number in its wave, doubled, plus 1 in the wave from the goal.
  using Id = std::uint64_t;

  struct Node {
    Id id = 0;
    Position position;
    int g = 0;
    Id parent = 0;  // which need not be in the sample
    Move move;
  };

  WaveSample(const Board& board, const Recording& recording, const Frontiers& frontiers);

  // In order of id.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  // The position taken or queued; for a duplicate, the one that it repeats.
  [[nodiscard]] Id current() const { return current_; }
  // The position whose moves are being made.
  [[nodiscard]] std::optional<Id> expanding() const { return expanding_; }
  // The current position in the other wave, once they have met.
  [[nodiscard]] std::optional<Id> meeting() const { return meeting_; }

 private:
  void addSide(std::size_t side, const Frontiers::Side& counts);
  Node add(Id id);
  void addWayTo(Id id);

  Board board_;
  const Recording* recording_;
  std::vector<Node> nodes_;
  Id current_ = 0;
  std::optional<Id> expanding_;
  std::optional<Id> meeting_;
};

}  // namespace knights::watch
