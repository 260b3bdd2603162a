#include "knights/notation/board_reader.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "knights/model/puzzle.hpp"
#include "knights/notation/alphabet.hpp"
#include "knights/notation/layout.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/notation/spacing.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

using Kind = Row::Kind;

class BoardReader {
 public:
  BoardReader(const Rows& rows, int columns) : grid_(cutIntoCells(rows)), columns_(columns) {
    reading_.warnings = grid_.warnings;
  }

  BoardReading read() {
    dropCount();
    const std::string squares = translate();
    if (squares.empty()) {
      fail(Message({grid_.rows.empty() ? 1 : lineOf(0)}, phrase::noPosition));
      return reading_;
    }
    measure(squares);
    if (contains(squares, "*")) {
      dropBlanks();
    } else {
      fillBlanks();
    }
    noticeGap();
    placeKnights();
    return reading_;
  }

 private:
  [[nodiscard]] std::size_t height() const { return grid_.rows.size(); }
  [[nodiscard]] int lineOf(std::size_t row) const { return grid_.rows[row].place.line; }
  [[nodiscard]] bool isBlank(std::size_t row) const { return hasOnly(grid_.cells[row], " "); }

  void fail(const Message& error) {
    if (!reading_.error) reading_.error = error;
  }
  void warn(int line, const Phrase& phrase, std::initializer_list<Message::Value> values = {}) {
    reading_.warnings.push_back(Message({line}, phrase, values));
  }
  void drop(std::size_t row) {
    grid_.rows.erase(grid_.rows.begin() + static_cast<std::ptrdiff_t>(row));
    grid_.cells.erase(grid_.cells.begin() + static_cast<std::ptrdiff_t>(row));
  }

  // A judge's case may be pasted along with the count "1" above it.
  void dropCount() {
    std::size_t first = nowhere;
    int filled = 0;
    std::string signs;
    for (std::size_t row = 0; row < height(); ++row) {
      if (isBlank(row)) continue;
      if (filled++ == 0) first = row;
      if (row != first) signs += signsOf(grid_.cells[row]);
    }
    if (filled != standard::side + 1 || signsOf(grid_.cells[first]) != "1") return;
    const bool bare = trimmed(grid_.rows[first].text) == "1" && !grid_.rows[first].framed;
    const bool fits = hasStandardKnights(signs) && signs.size() <= 25;
    if (fits || (bare && signs.size() >= 20 && hasAnyOf(signs, emptyMarks))) drop(first);
  }

  // Puts the cells in canonical notation, and returns all of them that are not blank.
  std::string translate() {
    std::string signs;
    for (std::size_t row = 0; row < height(); ++row) {
      const Kind kind = grid_.rows[row].kind();
      if (kind != Kind::End && kind != Kind::Words) signs += signsOf(grid_.cells[row]);
    }
    const Alphabet alphabet(signs);
    for (std::size_t row = 0; row < height(); ++row) {
      if (grid_.rows[row].kind() == Kind::End) {
        fail(Message({lineOf(row)}, phrase::severalPositions));
        reading_.mayBeTwo = true;
        grid_.cells[row].clear();
      }
      for (const char sign : grid_.cells[row]) {
        if (reading_.error || alphabet.translate({&sign, 1})[0] != Alphabet::unknown) continue;
        const Row& source = grid_.rows[row];
        const char32_t original = originalOf(sign, source.firstForeign);
        const std::size_t at = source.text.find(sign == plain::minusOne ? '-' : sign);
        const Place place = source.part(at).place;
        reading_.mayBeTwo = sign == plain::arrow || source.kind() == Kind::Words;
        if (original == undecodable) {
          fail(Message(place, phrase::notUtf8));
        } else {
          fail(reading_.mayBeTwo
                   ? Message(place, phrase::strayCharacter, {describeCharacter(original)})
                   : alphabet.refuse(original, place));
        }
      }
      grid_.cells[row] = alphabet.translate(grid_.cells[row]);
    }
    return alphabet.translate(signs);
  }

  void measure(std::string_view squares) {
    int filled = 0;
    bool nearlyFull = true;
    for (const std::string& cells : grid_.cells) {
      const Spacing row(cells);
      if (row.count == 0) continue;
      ++filled;
      nearlyFull = nearlyFull && (row.count == standard::side || row.count == standard::side - 1);
      left_ = std::min(left_, row.indent);
      right_ = std::max(right_, row.extent);
      shortest_ = std::min(shortest_, row.length);
      longest_ = std::max(longest_, row.length);
    }
    standard_ =
        columns_ > 0 || (filled == standard::side && nearlyFull && hasStandardKnights(squares));
  }

  [[nodiscard]] bool isInside(std::size_t row) const {
    std::size_t top = 0;
    std::size_t bottom = height() - 1;
    while (isBlank(top)) ++top;
    while (isBlank(bottom)) --bottom;
    return row > top && row < bottom;
  }

  void dropBlankRows() {
    for (std::size_t row = height(); row-- > 0;) {
      if (!isBlank(row)) continue;
      if (isInside(row) && grid_.rows[row].framed) continue;  // its length is an error
      if (isInside(row) && static_cast<int>(grid_.cells[row].size()) >= shortest_)
        grid_.gapLine = lineOf(row);
      drop(row);
    }
  }

  // Signs mark the empty squares, so blanks are only layout. They should then be regular.
  void dropBlanks() {
    dropBlankRows();
    const Spacing model(grid_.cells.back());
    for (std::size_t row = 0; row < height(); ++row) {
      const Spacing spacing(grid_.cells[row]);
      // The first row loses its indentation in a paste.
      const bool lostIndent = row == 0 && height() > 2 && spacing.indent < model.indent;
      const bool aligned = spacing.pattern == model.pattern &&
                           (spacing.indent == model.indent || (lostIndent && !grid_.delimited));
      if (!aligned && !standard_ && shortest_ == longest_ &&
          (grid_.delimited || spacing.count != model.count)) {
        fail(Message({lineOf(spacing.count <= model.count ? row : height() - 1)},
                     phrase::blankCell));
        return;
      }
      if (!aligned || !spacing.isEven() || (grid_.delimited && spacing.pitch() > 1)) {
        grid_.gapLine = lineOf(row);
      }
    }
    for (std::string& cells : grid_.cells) std::erase(cells, ' ');
  }

  // Nothing marks the empty squares, so blanks do, but for the margins.
  void fillBlanks() {
    const bool framed = std::all_of(grid_.rows.begin(), grid_.rows.end(), [](const Row& row) {
      return row.framed || row.kind() == Kind::Blank;
    });
    const bool exact =
        shortest_ == longest_ && (grid_.delimited || (framed && longest_ <= maxSide));
    const int emptyLine = dropEmptyLines(exact);

    std::vector<Spacing> rows;
    for (const std::string& cells : grid_.cells) rows.emplace_back(cells);
    const std::optional<SoleGap> gap = exact && !standard_ ? std::nullopt : findSoleGap(rows);
    if (gap) {
      for (std::string& cells : grid_.cells) std::erase(cells, ' ');
      grid_.cells[gap->row].insert(static_cast<std::size_t>(gap->column), 1, '*');
      if (gap->doubt != nullptr) warn(lineOf(gap->row), *gap->doubt, {gap->row + 1});
      if (standard_) return;
    } else if (!exact || columns_ > 0) {
      cropMargins();
    }

    warnOfEdges(exact);
    if (emptyLine > 0) warn(emptyLine, phrase::emptyLine);
    const bool twoSpacings =
        gap ? right_ - left_ != rows[gap->row].count + 1 : mayBeSpacedOut(rows);
    if (twoSpacings && !(exact && grid_.delimited)) warn(lineOf(0), phrase::twoSpacings);
  }

  void warnOfEdges(bool exact) {
    const bool margins = left_ > 0 || shortest_ > right_;
    if (exact) {
      // A spreadsheet may pad a table; nobody pads a drawn grid, or rows between slashes.
      const bool table = !grid_.drawn && (grid_.delimited || lineOf(0) != lineOf(height() - 1));
      if (table && (margins || isBlank(0) || isBlank(height() - 1) || standard_)) {
        warn(lineOf(0), phrase::paddingKept);
      }
    }
    if (exact ? isPaddedPair() : margins) warn(lineOf(0), phrase::marginIgnored);
  }

  // Whether the spaces that were read as squares could be only between squares. Of two columns,
  // that needs a row with one sign: "1 1/   /0 0" is Guarini's puzzle.
  [[nodiscard]] bool mayBeSpacedOut(const std::vector<Spacing>& rows) const {
    const int span = right_ - left_;
    const bool gapped =
        std::any_of(rows.begin(), rows.end(), [](const Spacing& row) { return row.count == 1; });
    return (span >= 5 || (span == 3 && gapped)) && span <= maxSide && hasSpacesBetween(rows);
  }

  // In "10 / 01", the spaces could also end the first row and start the second. With more rows,
  // their lengths would tell.
  [[nodiscard]] bool isPaddedPair() const {
    const Row& first = grid_.rows[0];
    return height() == 2 && lineOf(0) == lineOf(1) && first.framed &&
           grid_.rows[1].place.column - first.place.column ==
               static_cast<int>(first.text.size()) + 3;
  }

  // Drops the blank rows that are no rows of the board. Returns the line of one that could be.
  int dropEmptyLines(bool exact) {
    int doubtful = 0;
    const bool doubleSpaced = height() > maxSide;
    for (std::size_t row = height(); row-- > 0;) {
      if (!isBlank(row)) continue;
      const auto length = static_cast<int>(grid_.cells[row].size());
      const bool written = grid_.rows[row].kind() != Kind::Blank && (exact || length > 0);
      const bool wide = length > 0 && (length == longest_ || length == shortest_);
      if (standard_ ? written && wide && exact && isInside(row) && !doubleSpaced
                    : written || wide) {
        continue;
      }
      if (isInside(row) || (!exact && length == 0)) doubtful = lineOf(row);
      drop(row);
    }
    return doubtful;
  }

  // As in "1 0   1 0".
  [[nodiscard]] bool hasSpacesBetween(const std::vector<Spacing>& rows) const {
    return std::all_of(rows.begin(), rows.end(), [this](const Spacing& row) {
      return row.count == 0 || ((row.indent - left_) % 2 == 0 && (row.pattern & 0xaaaa'aaaa) == 0);
    });
  }

  void cropMargins() {
    std::vector<Spacing> rows;
    for (const std::string& cells : grid_.cells) rows.emplace_back(cells);
    const bool spaced = !grid_.delimited && right_ - left_ > maxSide && hasSpacesBetween(rows);
    const int pitch = spaced ? 2 : 1;
    for (std::size_t row = 0; row < height(); ++row) {
      const int right = columns_ > 0 ? std::min(right_, left_ + columns_ * pitch) : right_;
      const int end = std::max(rows[row].extent, std::min(rows[row].length, right));
      std::string cells;
      for (int at = left_; at < end; at += pitch) cells += grid_.cells[row][at];
      grid_.cells[row] = cells;
    }
    blanksMayBeLost_ = !standard_;
  }

  // The rows of one board follow each other at one distance, the rule of a Markdown table aside.
  void noticeGap() {
    const std::size_t first = contains(grid_.rows[0].text, "|") ? 1 : 0;
    for (std::size_t row = first + 2; row < height(); ++row) {
      const int change = lineOf(row) - 2 * lineOf(row - 1) + lineOf(row - 2);
      if (change != 0 && lineOf(row) != lineOf(row - 1) && lineOf(row - 1) != lineOf(row - 2)) {
        grid_.gapLine = lineOf(change > 0 ? row - 1 : row - 2) + 1;
      }
    }
    if (grid_.gapLine == 0 || standard_) return;
    reading_.mayBeTwo = true;
    const bool said =
        !reading_.warnings.empty() && reading_.warnings.back().code() == phrase::emptyLine.code;
    if (!said) warn(grid_.gapLine, phrase::gapIgnored);
  }

  // So that an error blames the odd row out, even when that is the first.
  [[nodiscard]] std::size_t commonestWidth() const {
    std::size_t best = 0;
    std::ptrdiff_t mostVotes = 0;
    for (const std::string& cells : grid_.cells) {
      const auto votes = std::count_if(grid_.cells.begin(), grid_.cells.end(),
                                       [&](const auto& row) { return row.size() == cells.size(); });
      if (votes <= mostVotes || cells.empty()) continue;
      best = cells.size();
      mostVotes = votes;
    }
    return best;
  }

  void checkShape(std::size_t width) {
    const bool large = height() > maxSide || width > maxSide;
    reading_.mayBeTwo = reading_.mayBeTwo || (large && !reading_.error);
    if (height() > maxSide) fail(Message({lineOf(maxSide)}, phrase::tooManyRows, {maxSide}));
    if (width > maxSide) {
      fail(height() == 1 ? Message({lineOf(0)}, phrase::oneLongRow, {width})
                         : Message({lineOf(0)}, phrase::tooManyColumns, {maxSide}));
    }
    for (std::size_t row = 0; row < height(); ++row) {
      const std::size_t found = grid_.cells[row].size();
      if (found == width) continue;
      const bool lost = blanksMayBeLost_ && width != standard::side &&
                        std::any_of(grid_.cells.begin(), grid_.cells.end(),
                                    [](const std::string& cells) { return contains(cells, " "); });
      fail(Message({lineOf(row)}, lost ? phrase::lostBlanks : phrase::rowLength,
                   {row + 1, found, width}));
    }
  }

  void placeKnights() {
    const std::size_t width = columns_ > 0 ? static_cast<std::size_t>(columns_) : commonestWidth();
    checkShape(width);
    Setup& setup = reading_.setup;
    setup.line = lineOf(0);
    setup.board.rows = std::min(static_cast<int>(height()), maxSide);
    setup.board.columns = std::min(static_cast<int>(width), maxSide);
    for (int row = 0; row < setup.board.rows; ++row) {
      std::string& cells = grid_.cells[row];
      cells.resize(maxSide, ' ');
      for (int column = 0; column < setup.board.columns; ++column) {
        const Square square = squareAt(row, column);
        if (cells[column] != 'x') setup.board.squares.add(square);
        if (cells[column] == '0') setup.position.white.add(square);
        if (cells[column] == '1') setup.position.black.add(square);
      }
    }
    if (standard_ && width == standard::side && setup.board.emptyIn(setup.position).empty()) {
      warn(lineOf(0), phrase::holeForEmpty);
    }
  }

  Grid grid_;
  int columns_;
  BoardReading reading_;
  // Whether the counts are the standard puzzle's, which settles most doubts.
  bool standard_ = false;
  bool blanksMayBeLost_ = false;
  // Over the rows that are not blank: where their signs start and end, and their lengths.
  int left_ = INT_MAX;
  int right_ = 0;
  int shortest_ = INT_MAX;
  int longest_ = 0;
};

}  // namespace

BoardReading readBoard(const Rows& rows, int columns) {
  // An End counts only between two rows.
  Rows kept;
  bool any = false;
  bool ended = false;
  for (const Row& row : rows) {
    const Kind kind = row.kind();
    ended = ended || (any && kind == Kind::End);
    const bool counts = kind == Kind::Cells || kind == Kind::Words;
    if (kind == Kind::End || (ended && !counts)) continue;
    if (std::exchange(ended, false)) kept.push_back({row.place, "\n"});
    any = any || counts;
    kept.push_back(row);
  }
  return BoardReader(kept, columns).read();
}

Message wrongKnights(const Setup& setup) {
  const Position& position = setup.position;
  return Message(
      {setup.line}, phrase::knightCount,
      {position.white.size(), position.black.size(), setup.board.emptyIn(position).size()});
}

}  // namespace knights
