#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "knights/model/position.hpp"
#include "knights/notation/spacing.hpp"

// A short cut past the grammar for a judge's commonest cases, which makes long files fast. It never
// gives another position than the grammar does, and the fuzzer holds it to that.
namespace knights {

// A row that has only the signs of canonical notation, with spaces or delimiters around them.
struct PlainRow {
  Spacing spacing;
  bool plain = true;       // if not, the rest means nothing
  bool delimited = false;  // the spacing is in cells, not characters
  unsigned white = 0;      // bit i is set if the i-th sign is a 0
  unsigned black = 0;
  unsigned holes = 0;

  PlainRow() = default;
  explicit PlainRow(std::string_view text);
};

struct PlainCase {
  Position position;
  SoleGap gap;  // with a doubt, if the empty square's place is a guess
};

// Five rows as a position of the standard puzzle.
std::optional<PlainCase> readPlainCase(std::span<const PlainRow, 5> rows);

}  // namespace knights
