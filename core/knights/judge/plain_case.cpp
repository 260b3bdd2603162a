#include "knights/judge/plain_case.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "knights/model/puzzle.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

// Moves the bits from `column` on up by one.
std::uint64_t withGapAt(int column, unsigned bits) { return bits + (bits >> column << column); }

}  // namespace

PlainRow::PlainRow(std::string_view text) {
  Spacing cells;
  for (const char c : text) {
    if (c == '0' || c == '1' || c == '*' || c == '.' || c == '_' || c == 'x') {
      const unsigned bit = 1U << std::min(spacing.count, maxSide);
      white |= c == '0' ? bit : 0;
      black |= c == '1' ? bit : 0;
      holes |= c == 'x' ? bit : 0;
      cells.addSign();
      spacing.addSign();
      ++spacing.length;
    } else if (c == ' ') {
      ++spacing.length;
    } else if (c == ',' || c == '\t' || c == ';' || c == '|') {
      ++cells.length;
      spacing.length += c == '\t' ? 1 : 0;
    } else if (c != '"') {
      plain = false;
    }
  }
  plain = plain && spacing.count > 0 && spacing.count <= maxSide;
  delimited = cells.count > 1 && std::popcount(cells.pattern) == cells.count;
  ++cells.length;
  if (delimited) spacing = cells;
}

std::optional<PlainCase> readPlainCase(std::span<const PlainRow, 5> rows) {
  std::array<Spacing, standard::side> spacings;
  bool marked = true;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const PlainRow& row = rows[i];
    if (!row.plain || row.holes != 0 || row.spacing.count > standard::side ||
        row.delimited != rows[0].delimited) {
      return std::nullopt;
    }
    spacings[i] = row.spacing;
    marked = marked && row.spacing.count == standard::side;
  }
  const std::optional<SoleGap> gap = marked ? SoleGap{rows.size()} : findSoleGap(spacings);
  if (!gap) return std::nullopt;

  Position position;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const int column = i == gap->row ? gap->column : standard::side;
    position.white = position.white | SquareSet(withGapAt(column, rows[i].white) << i * maxSide);
    position.black = position.black | SquareSet(withGapAt(column, rows[i].black) << i * maxSide);
  }
  if (!standard::fits(standard::board, position)) return std::nullopt;
  return PlainCase{position, *gap};
}

}  // namespace knights
