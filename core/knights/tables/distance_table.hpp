#pragma once

#include "knights/base/buffer.hpp"
#include "knights/tables/page.hpp"
#include "knights/tables/pattern.hpp"
#include "knights/tables/table_layout.hpp"

namespace knights {

// The distance to the goal of every key of a pattern, in one bit each.
//
// A move changes the distance by exactly 1, up or down, and d + 1 and d - 1 differ in the bit of
// value 2. So that bit, the mark, tells a nearer neighbour from a farther one, and the whole
// distance is the length of a walk downhill. TableBuilder sets the marks.
class DistanceTable {
 public:
  DistanceTable(const Pattern& pattern, const Position& goal);

  [[nodiscard]] const Pattern& pattern() const { return pattern_; }
  [[nodiscard]] const TableLayout& layout() const { return layout_; }

  static constexpr bool markFor(int distance) { return (distance & 2) != 0; }

  [[nodiscard]] bool mark(Key key, Square empty) const {
    if (!layout_.stored().has(empty))
      return storedMark(mirrorBits(key, 24), standard::opposite(empty));
    return storedMark(key, empty);
  }
  [[nodiscard]] bool mark(const Position& position) const {
    return mark(pattern_.keyOf(position), Pattern::emptySquare(position));
  }

  // The distance of a key that is one move from a key at `neighbourDistance`.
  [[nodiscard]] int distanceBeside(int neighbourDistance, Key key, Square empty) const {
    const int nearer = neighbourDistance - 1;
    return nearer + (mark(key, empty) == markFor(nearer) ? 0 : 2);
  }

  // The distance modulo 4: one bit from the colour of the empty square, one from the mark.
  [[nodiscard]] int distanceModulo4(Key key, Square empty) const {
    return (darkSquares.has(empty) == darkSquares.has(goalEmpty_) ? 0 : 1) +
           (mark(key, empty) ? 2 : 0);
  }

  [[nodiscard]] int distance(Key key, Square empty) const;
  [[nodiscard]] int distance(const Position& position) const {
    return distance(pattern_.keyOf(position), Pattern::emptySquare(position));
  }

 private:
  friend class TableBuilder;

  [[nodiscard]] bool storedMark(Key key, Square empty) const {
    return marks_[layout_.address(empty, TableLayout::pageOf(key))].has(TableLayout::indexOf(key));
  }
  void stepDownhill(Key& key, Square& empty, bool nearerMark) const;

  Pattern pattern_;
  TableLayout layout_;
  Key goalKey_;
  Square goalEmpty_;
  Buffer<Page> marks_;
};

}  // namespace knights
