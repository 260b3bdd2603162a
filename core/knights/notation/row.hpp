#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "knights/board/square.hpp"
#include "knights/notation/line_reader.hpp"

namespace knights {

// One row of a board as it was typed. Whether its spaces are empty squares or only layout depends
// on the other rows, so it keeps just its symbols and how far along each one stands.
struct Row {
  struct Symbol {
    char character;
    std::uint16_t offset;  // in characters, or in fields where the row has tabs or commas
    std::uint16_t column;  // in the line
  };

  int line = 0;
  int count = 0;  // of symbols; only the first maxSide are kept
  std::array<Symbol, maxSide> symbols{};
  int length = 0;       // in the same unit as the offsets
  bool marked = false;  // has '*', '.' or '_'
  bool fen = false;     // has a symbol that only FEN uses
  int strayColumn = 0;  // of the first character that has no place in a row
  char32_t stray = 0;

  [[nodiscard]] int offset(int index) const { return symbols[index].offset; }
  [[nodiscard]] int indent() const { return offset(0); }
  // The offset just past the last symbol.
  [[nodiscard]] int extent() const {
    return count == 0 ? 0 : offset(std::min(count, maxSide) - 1) + 1;
  }
  [[nodiscard]] std::optional<Message> strayError() const;
};

// Appends the rows of a line: one, or those between its slashes or in its list. Stops after maxSide
// + 1.
void appendRows(const Line& line, std::vector<Row>& rows);

// A Markdown fence or a table's rule, which is skipped wherever it stands.
bool isDecoration(const Line& line);

// Words, as in a title, rather than a row with a slip of the finger.
bool isProse(const Line& line);

// A text may open with this many lines of prose.
inline constexpr int mostTitleLines = 100;

}  // namespace knights
