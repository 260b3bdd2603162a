#pragma once

#include <cstdint>

#include "knights/board/position.hpp"

namespace knights::watch {

// One step of a search, as a reader counts them. Steps are numbered from 0.
struct Event {
  enum class Kind : std::uint8_t {
    Iteration,  // IDA* starts from the root, and `h` is its limit
    Descend,    // a child is within the limit
    Cut,        // a child is past it
    Retreat,    // every move from the end of the path has been tried
    Layer,      // a breadth-first search starts the layer `g`
    Take,       // the oldest position leaves the queue
    Queue,      // a child is new
    Drop,       // a child was seen before
    End,
  };

  Kind kind = Kind::End;
  std::uint8_t side = 0;  // 1 in the wave that grows from the goal
  Move move;
  std::int16_t g = 0;
  std::int16_t h = 0;
  Position position;
  std::uint64_t memory = 0;  // the bytes that a breadth-first search holds
};

}  // namespace knights::watch
