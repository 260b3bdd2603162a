#include "knights/notation/board_reader.hpp"

#include <algorithm>

#include "knights/board/puzzle.hpp"
#include "knights/notation/phrases.hpp"

namespace knights {
namespace {

using Rows = std::span<const Row>;

// The squares as they are read, with the width that each row turned out to have.
class Grid {
 public:
  void put(std::size_t row, int column, char symbol) {
    widen(row, column + 1);
    if (column >= maxSide) return;
    // Indexed, not branched on: the colours are as good as random.
    const std::size_t kind =
        symbol == 'x' || symbol == 'X'
            ? std::size_t{holes}
            : std::min<std::size_t>(static_cast<unsigned char>(symbol - '0'), empties);
    squares_[kind].add(squareAt(static_cast<int>(row), column));
  }
  void append(std::size_t row, char symbol) { put(row, widths_[row], symbol); }
  void widen(std::size_t row, int width) { widths_[row] = std::max(widths_[row], width); }

  [[nodiscard]] Expected<Setup> setup(Rows rows, int columns) const {
    if (columns == 0) columns = commonestWidth(rows.size());
    if (columns == 0) return Message({rows[0].line}, phrase::noPosition);
    if (columns > maxSide) return Message({rows[0].line}, phrase::tooManyColumns, {maxSide});

    std::uint64_t rectangle = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (widths_[row] != columns) {
        return Message({rows[row].line}, phrase::rowLength, {row + 1, widths_[row], columns});
      }
      rectangle |= ((std::uint64_t{1} << columns) - 1) << row * maxSide;
    }
    const Board board{static_cast<int>(rows.size()), columns,
                      SquareSet(rectangle) - squares_[holes]};
    return Setup{board, {squares_[whites], squares_[blacks]}, rows[0].line};
  }

 private:
  // So that an error blames the odd row out, even when that is the first.
  [[nodiscard]] int commonestWidth(std::size_t rows) const {
    const auto votes = [&](int width) {
      return std::count(widths_.data(), widths_.data() + rows, width);
    };
    int best = widths_[0];
    for (std::size_t row = 1; row < rows; ++row) {
      if (votes(widths_[row]) > votes(best)) best = widths_[row];
    }
    return best;
  }

  enum Kind : std::uint8_t { whites, blacks, empties, holes };

  std::array<SquareSet, 4> squares_;
  std::array<int, maxSide> widths_{};
};

int countOf(Rows rows, std::string_view characters) {
  int count = 0;
  for (const Row& row : rows) {
    for (int i = 0; i < row.count; ++i) {
      count += characters.find(row.symbols[i].character) != std::string_view::npos ? 1 : 0;
    }
  }
  return count;
}

// A board has FEN's symbols either because it is FEN or by a slip. The majority decides.
bool isFen(Rows rows) {
  const int knights = countOf(rows, "Nn");
  return knights > countOf(rows, "0") || (knights == 0 && countOf(rows, "01") == 0);
}

std::optional<Message> findStray(Rows rows, std::string_view strays) {
  for (const Row& row : rows) {
    for (int i = 0; i < row.count; ++i) {
      const Row::Symbol& symbol = row.symbols[i];
      if (strays.find(symbol.character) == std::string_view::npos) continue;
      return Message({row.line, symbol.column}, phrase::strayCharacter,
                     {describeCharacter(static_cast<char32_t>(symbol.character))});
    }
  }
  return std::nullopt;
}

void readFen(Rows rows, Grid& grid) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (int i = 0; i < rows[row].count; ++i) {
      const char c = rows[row].symbols[i].character;
      if (c >= '1' && c <= '8') {
        for (char run = '1'; run <= c; ++run) grid.append(row, '*');
      } else if (c == 'N' || c == 'n') {
        grid.append(row, c == 'N' ? '0' : '1');
      } else {
        grid.append(row, c);
      }
    }
  }
}

// Every square has its symbol, so spaces are only layout. `gap` is one empty square that has none.
struct Gap {
  std::size_t row = maxSide;
  int column = 0;
};

void readSymbols(Rows rows, Gap gap, Grid& grid) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const int gapColumn = row == gap.row ? gap.column : maxSide;
    for (int i = 0; i < rows[row].count; ++i) {
      grid.put(row, i + (i >= gapColumn ? 1 : 0), rows[row].symbols[i].character);
    }
    if (row == gap.row) grid.widen(row, rows[row].count + 1);
  }
}

bool evenlySpaced(const Row& row, int pitch) {
  return row.extent() - row.indent() == (row.count - 1) * pitch + 1;
}

// When just one row is a symbol short, it has the one empty square. Its place shows against a full
// row, whatever indentation, spacing and trailing spaces the text has picked up or lost.
std::optional<Gap> findSoleGap(Rows rows, Warnings& warnings) {
  const auto byCount = [](const Row& a, const Row& b) { return a.count < b.count; };
  const Row& gapped = *std::min_element(rows.begin(), rows.end(), byCount);
  const auto index = static_cast<std::size_t>(&gapped - rows.data());
  if (rows.size() < 2 || gapped.count == 0) return std::nullopt;

  // The first and last rows lose their margins in a paste, so they make the worst models.
  const Row& model = rows[index == 1 ? 2 % rows.size() : 1];
  const int pitch = model.offset(1) - model.offset(0);
  bool sameIndents = true;
  for (const Row& row : rows) {
    if (&row == &gapped) continue;
    if (row.count != gapped.count + 1 || !evenlySpaced(row, pitch)) return std::nullopt;
    sameIndents = sameIndents && (row.indent() == model.indent() || &row == rows.data());
  }
  if (pitch != 1 && model.count < 4) return std::nullopt;

  std::optional<Gap> inner;
  for (int i = 1; i < gapped.count; ++i) {
    if (gapped.offset(i) - gapped.offset(i - 1) <= pitch) continue;
    if (inner) return std::nullopt;
    inner = Gap{index, i};
  }
  if (inner) return inner;

  const int trailing = gapped.length - gapped.extent();
  const bool first = gapped.indent() > model.indent();
  const bool sure = first ? trailing <= model.length - model.extent() : trailing > 0;
  if (!sure || !sameIndents) {
    warnings.push_back(
        Message({gapped.line}, first ? phrase::emptyFirst : phrase::emptyLast, {index + 1}));
  }
  return Gap{index, first ? 0 : gapped.count};
}

// Rows of one length between slashes leave no doubt about their spaces.
bool exactlyFramed(Rows rows) {
  const auto matches = [&](const Row& row) {
    return row.line == rows[0].line && row.length == rows[0].length;
  };
  return rows.size() > 1 && rows[0].length <= maxSide && !looksStandard(rows) &&
         std::all_of(rows.begin(), rows.end(), matches);
}

// Each space is an empty square, but for a margin that all the rows share.
void readSpaces(Rows rows, int columns, Grid& grid, Warnings& warnings) {
  int left = UINT16_MAX;
  int right = 0;
  int shortest = UINT16_MAX;
  for (const Row& row : rows) {
    if (row.count > 0) left = std::min(left, row.indent());
    right = std::max(right, row.extent());
    shortest = std::min(shortest, row.length);
  }
  if (exactlyFramed(rows)) {
    left = 0;
    right = shortest;
  } else if (columns == 0 && (left > 0 || shortest > right)) {
    warnings.push_back(Message({rows[0].line}, phrase::marginIgnored));
  }

  bool spaced = right - left > maxSide;  // as in "1 0   1 0"
  for (const Row& row : rows) {
    for (int i = 0; i < row.count; ++i) spaced = spaced && (row.offset(i) - left) % 2 == 0;
  }
  const int pitch = spaced ? 2 : 1;
  if (columns > 0) right = std::min(right, left + columns * pitch);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (int i = 0; i < rows[row].count; ++i) {
      grid.put(row, (rows[row].offset(i) - left) / pitch, rows[row].symbols[i].character);
    }
    grid.widen(row, (std::min(rows[row].length, right) - left + pitch - 1) / pitch);
  }
}

}  // namespace

Expected<Setup> readBoard(Rows rows, int columns, Warnings& warnings) {
  if (rows.size() > maxSide) return Message({rows[maxSide].line}, phrase::tooManyRows, {maxSide});
  bool marked = false;
  bool fenSymbols = false;
  for (const Row& row : rows) {
    if (row.strayColumn != 0) return *row.strayError();
    if (row.count > maxSide) {
      if (columns == 0) return Message({row.line}, phrase::tooManyColumns, {maxSide});
      return Message({row.line}, phrase::rowLength, {&row - rows.data() + 1, row.count, columns});
    }
    marked = marked || row.marked;
    fenSymbols = fenSymbols || row.fen;
  }

  Grid grid;
  if (fenSymbols) {
    const bool fen = isFen(rows);
    if (auto error = findStray(rows, fen ? "0" : "Nn2345678")) return *error;
    readFen(rows, grid);
  } else if (marked) {
    readSymbols(rows, Gap{}, grid);
  } else if (const auto gap = exactlyFramed(rows) ? std::nullopt : findSoleGap(rows, warnings)) {
    readSymbols(rows, *gap, grid);
  } else {
    readSpaces(rows, columns, grid, warnings);
  }
  return grid.setup(rows, columns);
}

bool looksStandard(Rows rows) {
  int filled = 0;
  int symbols = 0;
  for (const Row& row : rows) {
    filled += row.count > 0 ? 1 : 0;
    symbols += row.count;
  }
  return filled == standard::side && symbols == 2 * standard::knightsOfEachColour;
}

Message wrongKnights(const Setup& setup) {
  const Position& position = setup.position;
  return Message(
      {setup.line}, phrase::knightCount,
      {position.white.size(), position.black.size(), setup.board.emptyIn(position).size()});
}

}  // namespace knights
