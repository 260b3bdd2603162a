#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "knights/base/buffer.hpp"
#include "knights/tables/page.hpp"
#include "knights/tables/pattern.hpp"

namespace knights {

// A position of the 5×5 board, and the move that would take back the last one, in one word:
//
//    31 … 29   28 … 24   23 … 0
//   └─ back ┘ └─ empty ┘ └ key ┘
//
// `empty` counts the 25 squares in order, and `back` the jumps into that square. 7 is for none. The
// centre has eight jumps and no number to spare, so a trail may turn back there, which is harmless.
using Trail = std::uint32_t;

// Makes all the moves of a trail at once, four to a vector, so that no branch depends on them.
class Trails {
 public:
  static constexpr std::size_t mostJumps = 8;

  // False if memory ran out.
  bool prepare();

  // The trail that starts at `position`. It has no move to take back.
  static Trail at(const Position& position);

  // Writes every trail that is one move longer and does not turn back, and returns their end.
  // `out` needs room for mostJumps a trail.
  Trail* extend(const Trail* first, const Trail* last, Trail* out) const {
    for (; first != last; ++first) {
      const Trail trail = *first;
      const Onward& onward = onward_[trail >> keyWidth];
      for (std::size_t i = 0; i < onward.exchanged.size(); ++i) {
        const Quad both = onward.exchanged[i];
        const Quad black = both & trail;
        const Quad differ = reinterpret_cast<Quad>((black != 0) & (black != both));
        const Quad longer = ((trail & keyMask) ^ (both & differ)) | onward.tops[i];
        std::memcpy(out + 4 * i, &longer, sizeof longer);
      }
      out += onward.count;
    }
    return out;
  }

  // A number below 2^27 that only the position and its mirror image have.
  static std::uint32_t codeOf(Trail trail) {
    const Trail image = (lastSquare - (trail & emptyMask)) | mirrorBits(trail, keyWidth);
    return std::min(trail & (emptyMask | keyMask), image) >> 1;  // the lowest bit is implied
  }

 private:
  static constexpr int keyWidth = 24;
  static constexpr Trail keyMask = (1U << keyWidth) - 1;
  static constexpr Trail emptyMask = 31U << keyWidth;
  static constexpr Trail lastSquare = 24U << keyWidth;

  // The moves that may follow a trail's top byte.
  struct Onward {
    std::array<Quad, mostJumps / 4> exchanged;  // the two bits of the key
    std::array<Quad, mostJumps / 4> tops;       // the new top byte
    std::uint32_t count;
  };

  Buffer<Onward> onward_;
};

}  // namespace knights
