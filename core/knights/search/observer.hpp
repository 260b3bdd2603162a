#pragma once

#include <cstdint>

#include "knights/board/position.hpp"

namespace knights {

class Wave;

// What a search did with a position that it generated.
enum class Fate : std::uint8_t { Kept, Cut, Duplicate };

// Searches tell an observer what they do. This one does not listen, and compiles to nothing.
struct NoObserver {
  // IDA* starts again from the root with this limit.
  static void iteration(int /*limit*/) {}
  // IDA* has tried every move from the end of its path, and steps back.
  static void retreated() {}
  // A breadth-first search begins a layer. Its waves last as long as it does.
  static void layer(const Wave& /*growing*/) {}
  static void layer(const Wave& /*growing*/, const Wave& /*waiting*/) {}
  // `move` led to `position`, `g` moves from where the search began. `h` is 0 without a bound.
  static void generated(Move /*move*/, const Position& /*position*/, int /*g*/, int /*h*/,
                        Fate /*fate*/) {}
};

}  // namespace knights
