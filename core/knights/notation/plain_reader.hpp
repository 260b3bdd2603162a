#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "knights/notation/board_reader.hpp"
#include "knights/notation/spacing.hpp"

// A short cut past the grammar for the commonest forms. It makes judge files fast and the plain
// embed small. It gives what the grammar would give, or nothing, and the fuzzer holds it to that.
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

// A text in canonical notation or FEN, on one line or several, or a judge's case. Nothing if it is
// in any other form, or would get a warning.
std::optional<Setup> readPlainPosition(std::string_view text);

}  // namespace knights
