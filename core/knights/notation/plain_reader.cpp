#include "knights/notation/plain_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "knights/board/puzzle.hpp"

namespace knights {
namespace {

// Moves the bits from `column` on up by one.
std::uint64_t withGapAt(int column, unsigned bits) { return bits + (bits >> column << column); }

// FEN in canonical notation, without its further fields. Any other text stays as it is.
std::string withoutFen(std::string_view text) {
  const std::string_view board = text.substr(0, std::min(text.find(" w "), text.find(" b ")));
  const std::string_view fields = text.substr(board.size());
  if (!hasAnyOf(board, "Nn") || !contains(board, "/") || !hasOnly(board, "Nnx/12345678") ||
      !(fields.empty() || fields.substr(2) == " - - 0 1")) {
    return std::string(text);
  }
  std::string canonical;
  for (const char c : board) {
    if (isDigit(c)) {
      canonical.append(static_cast<std::size_t>(c - '0'), '*');
    } else {
      canonical += c == 'N' || c == 'n' ? "01"[c == 'n' ? 1 : 0] : c;
    }
  }
  return canonical;
}

// Rows that are all spaced alike, and have a sign for each empty square.
std::optional<Setup> readRectangle(std::span<const PlainRow> rows, int line) {
  const Spacing& first = rows[0].spacing;
  Setup setup{{static_cast<int>(rows.size()), first.count, {}}, {}, line};
  int shift = 0;
  for (const PlainRow& row : rows) {
    if (!row.plain || row.spacing.pattern != first.pattern || row.spacing.indent != first.indent) {
      return std::nullopt;
    }
    const auto add = [shift](SquareSet& set, std::uint64_t bits) {
      set = set | SquareSet(bits << shift);
    };
    add(setup.board.squares, ((1U << first.count) - 1) ^ row.holes);
    add(setup.position.white, row.white);
    add(setup.position.black, row.black);
    shift += maxSide;
  }
  if (!first.isEven() || setup.board.emptyIn(setup.position).empty()) return std::nullopt;
  return setup;
}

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

std::optional<Setup> readPlainPosition(std::string_view text) {
  // An attribute's value may start on a new line, and end with the next line's indentation.
  const std::size_t start = text.rfind('\n', text.find_first_not_of(" \r\n")) + 1;
  const std::size_t end = text.find_first_of("\r\n", text.find_last_not_of(" \r\n"));
  if (text.size() > 1000 || start > end || contains(text.substr(0, start), "\r"))
    return std::nullopt;
  const int line = 1 + static_cast<int>(countOf('\n', text.substr(0, start)));
  const std::string body = withoutFen(text.substr(start, end - start));
  const char joint = contains(body, "\n") ? '\n' : '/';

  if (joint == '/' && contains(body, "\r")) return std::nullopt;

  std::array<PlainRow, maxSide> rows;
  std::size_t count = 0;
  for (std::size_t at = 0, stop = 0; at <= body.size(); at = stop + 1) {
    if (count == maxSide) return std::nullopt;
    stop = std::min(body.find(joint, at), body.size());
    const std::string_view row = std::string_view(body).substr(at, stop - at);
    if (hasOnly(row, "_ \r")) return std::nullopt;  // it may be a rule
    rows[count++] = PlainRow(row.substr(0, row.size() - (row.ends_with('\r') ? 1 : 0)));
  }

  const bool bare = !hasAnyOf(body, ",\t;|\"");
  const bool marked = hasAnyOf(body, "*._");
  // Beside a slash, a space may be the empty square or only padding.
  const bool padded = contains(body, " / ");
  const bool table =
      joint == '\n' && rows[0].delimited && (!hasAnyOf(body, "\t;|\"") || !hasAnyOf(body, ",;|\""));
  if (count == standard::side && (bare || table) && (marked || !padded)) {
    const auto found = readPlainCase(std::span(rows).first<standard::side>());
    if (found && found->gap.doubt == nullptr) return Setup{standard::board, found->position, line};
  }
  if (!bare || !marked || (joint == '/' && contains(body, " "))) return std::nullopt;
  return readRectangle(std::span(rows).first(count), line);
}

}  // namespace knights
