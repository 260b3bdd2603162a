#include "knights/notation/position_reader.hpp"

#include <algorithm>

#include "knights/notation/phrases.hpp"
#include "knights/notation/writer.hpp"

namespace knights {
namespace {

// More than any board, even with a line of spaces after each row.
constexpr std::size_t mostLines = std::size_t{2} * maxSide;

bool anyMarked(const std::vector<Row>& rows) {
  return std::any_of(rows.begin(), rows.end(),
                     [](const Row& row) { return row.marked || row.fen; });
}

// A judge's case, pasted along with the count "1" above it.
bool startsWithCount(const std::vector<Row>& rows) {
  return rows.size() == standard::side + 1 && rows[0].count == 1 &&
         rows[0].symbols[0].character == '1' && rows[1].count >= standard::side - 1 &&
         rows[0].line != rows[1].line && !rows[1].fen;
}

}  // namespace

std::optional<Setup> PositionReader::next(Warnings& warnings) {
  if (error_) return std::nullopt;
  if (!lineRows_.empty()) {  // a one-line position that ended the rows before it
    rows_.swap(lineRows_);
    return endPosition(warnings);
  }
  while (const std::optional<Line> line = lines_.next()) {
    if (take(*line, warnings)) return endPosition(warnings);
    if (error_) return std::nullopt;
  }
  if (!lines_.ended()) return std::nullopt;
  if (!rows_.empty()) return endPosition(warnings);
  if (!any_) error_ = firstTitleError_.value_or(Message({1}, phrase::noPosition));
  return std::nullopt;
}

// Returns whether rows_ now holds a whole position.
bool PositionReader::take(const Line& line, Warnings& warnings) {
  if (isDecoration(line)) return false;
  appendRows(line, lineRows_);
  const Row first = lineRows_[0];
  const bool oneLiner = lineRows_.size() > 1;

  if (!any_ && rows_.empty() && first.strayColumn != 0 && isProse(line)) {
    lineRows_.clear();
    skipTitle(first, warnings);
    return false;
  }
  if (!oneLiner && first.count == 0 && first.strayColumn == 0) {
    lineRows_.clear();
    return takeEmptyLine(first);
  }
  if (oneLiner && !rows_.empty()) return true;
  rows_.insert(rows_.end(), lineRows_.begin(), lineRows_.end());
  lineRows_.clear();
  return oneLiner || rows_.size() > mostLines;
}

bool PositionReader::takeEmptyLine(const Row& blank) {
  if (rows_.empty()) return false;
  // Spaces as wide as the row above are a row of empty squares, if spaces are this board's mark.
  if (blank.length > 0 && blank.length == rows_.back().length && !anyMarked(rows_) &&
      !looksStandard(rows_)) {
    rows_.push_back(blank);
    return rows_.size() > mostLines;
  }
  // Text copied from a web page may have an empty line after every row.
  const auto rows = static_cast<int>(rows_.size());
  const bool doubleSpaced = rows < standard::side && blank.line == rows_[0].line + 2 * rows - 1 &&
                            rows_[0].count >= standard::side - 1;
  return holds_ == Holds::Many && !doubleSpaced;
}

void PositionReader::skipTitle(const Row& row, Warnings& warnings) {
  if (titles_++ == 0) {
    firstTitleError_ = row.strayError();
    warnings.push_back(Message({row.line}, phrase::titleSkipped));
  }
  if (titles_ > mostTitleLines) error_ = firstTitleError_;
}

std::optional<Setup> PositionReader::endPosition(Warnings& warnings) {
  any_ = true;
  // A mark further down, or the standard board, shows that a line of spaces was no row after all.
  if (rows_.front().line != rows_.back().line && (anyMarked(rows_) || looksStandard(rows_))) {
    std::erase_if(rows_, [](const Row& row) { return row.count == 0 && row.strayColumn == 0; });
  }
  const std::span<const Row> rows(rows_);
  const Expected<Setup> setup =
      readBoard(rows.subspan(startsWithCount(rows_) ? 1 : 0), 0, warnings);
  rows_.clear();
  if (setup) return *setup;
  error_ = setup.error();
  return std::nullopt;
}

Expected<Setup> readPosition(std::string_view text, Warnings& warnings) {
  PositionReader reader(PositionReader::Holds::One);
  reader.input().feed(text);
  reader.input().finish();
  const std::optional<Setup> setup = reader.next(warnings);
  if (const std::optional<Setup> second = reader.next(warnings)) {
    return Message({second->line}, phrase::severalPositions);
  }
  if (reader.error()) return *reader.error();
  return *setup;
}

Expected<Setup> readGoal(std::string_view text, Warnings& warnings) {
  const std::size_t earlier = warnings.size();
  Expected<Setup> goal = readPosition(text, warnings);
  if (!goal) goal.error().setSource("goal");
  for (std::size_t i = earlier; i < warnings.size(); ++i) warnings[i].setSource("goal");
  return goal;
}

Expected<Puzzle> makePuzzle(const Setup& start, const std::optional<Setup>& goal) {
  const Board& board = start.board;
  const Place place{start.line};
  const int white = start.position.white.size();
  const int black = start.position.black.size();

  if (!goal) {
    if (standard::fits(board, start.position)) return standard::puzzle(start.position);
    if (white == black) return Puzzle{board, start.position, start.position.withColoursSwapped()};
    if (board == standard::board && board.emptyIn(start.position).size() <= 2)
      return wrongKnights(start);
    return Message(place, phrase::noDefaultGoal, {board.rows, board.columns, white, black});
  }
  if (board.rows != goal->board.rows || board.columns != goal->board.columns) {
    return Message(place, phrase::goalSize,
                   {board.rows, board.columns, goal->board.rows, goal->board.columns});
  }
  if (const SquareSet differ = board.squares ^ goal->board.squares; !differ.empty()) {
    return Message(place, phrase::goalShape, {writeSquare(board, differ.first())});
  }
  const Position& target = goal->position;
  if (white != target.white.size() || black != target.black.size()) {
    return Message(place, phrase::goalKnights,
                   {white, black, target.white.size(), target.black.size()});
  }
  return Puzzle{board, start.position, target};
}

}  // namespace knights
