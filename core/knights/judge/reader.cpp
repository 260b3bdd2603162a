#include "knights/judge/reader.hpp"

#include <algorithm>
#include <utility>

#include "knights/model/puzzle.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

constexpr std::size_t rowsPerCase = standard::side;

// The digits of a line that holds one number and nothing else; empty for any other line.
std::string_view digitsOf(std::string_view text) {
  constexpr std::string_view padding = " \t,;|\"'>`[]";
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  text = text.substr(0, text.find_last_not_of(padding) + 1);
  return text.find_first_not_of("0123456789") == std::string_view::npos ? text : "";
}

}  // namespace

std::optional<Setup> JudgeReader::next(Warnings& warnings) {
  while (!ended_ && !error_) {
    if (std::optional<Setup> setup = takeCleanCase()) return setup;
    if (stage_ == Stage::Cases && found_ == announced_ && pendingRows() > 0) {
      warnings.push_back(Message({rows_[usedRows_].place.line}, phrase::extraText, {found_}));
      ended_ = true;
    } else if (stage_ == Stage::Cases && pendingRows() >= rowsPerCase) {
      const Expected<Setup> setup = caseAt(usedRows_, warnings);
      usedRows_ += rowsPerCase;
      ++found_;
      if (setup) return *setup;
      error_ = setup.error();
    } else if (const std::optional<Line> line = lines_.next()) {
      take(*line);
    } else if (!lines_.ended() && !lines_.error()) {
      break;
    } else if (stage_ == Stage::InDoubt) {
      settleDoubt();
    } else {
      endInput();
    }
  }
  return std::nullopt;
}

// The judges' own form, five lines of five characters, is read straight from the bytes.
std::optional<Setup> JudgeReader::takeCleanCase() {
  if (stage_ != Stage::Cases || pendingRows() > 0 || found_ == announced_) return std::nullopt;
  const std::string_view bytes = lines_.unread();
  const std::size_t lineLength = bytes.size() > 5 && bytes[5] == '\r' ? 7 : 6;
  if (bytes.size() < rowsPerCase * lineLength) return std::nullopt;

  std::uint64_t white = 0;
  std::uint64_t black = 0;
  const char* line = bytes.data();
  for (int row = 0; row < standard::side; ++row, line += lineLength) {
    if (line[lineLength - 1] != '\n' || line[5] != bytes[5]) return std::nullopt;
    for (int column = 0; column < standard::side; ++column) {
      const char c = line[column];
      white |= std::uint64_t{c == '0' ? 1U : 0U} << squareAt(row, column);
      black |= std::uint64_t{c == '1' ? 1U : 0U} << squareAt(row, column);
    }
  }
  const Setup setup{standard::board, {SquareSet(white), SquareSet(black)}, lines_.lastLine() + 1};
  if (!standard::fits(setup.board, setup.position)) return std::nullopt;
  const Square empty = setup.board.emptyIn(setup.position).first();
  const char sign = bytes[rowOf(empty) * lineLength + columnOf(empty)];
  if (sign != '*' && sign != ' ') return std::nullopt;
  lines_.skip(rowsPerCase * lineLength, standard::side);
  ++found_;
  return setup;
}

void JudgeReader::take(const Line& line) {
  if (usedRows_ > 0) dropRows(std::exchange(usedRows_, 0));
  // A bare count needs no grammar, which a browser would otherwise compile for this one line.
  const bool count = stage_ == Stage::Opening && hasOnly(line.text, "0123456789") &&
                     hasAnyOf(line.text, "23456789");
  if (!count && !takeRows(line)) return;
  if (stage_ == Stage::Opening) {
    open(line);
  } else if (stage_ == Stage::InDoubt && rows_.size() > *announced_ * rowsPerCase) {
    settleDoubt();
  }
}

// Returns whether the line had any. Every row of a case has knights, so dashes are always a rule.
bool JudgeReader::takeRows(const Line& line) {
  if (const PlainRow plain(line.text); plain.plain && (plain.white | plain.black) != 0) {
    rows_.push_back({{line.number, 1}, std::string(line.text)});
    plainRows_.push_back(plain);
    return true;
  }
  if (line.text.empty()) return false;

  const std::size_t before = rows_.size();
  Rows rows;
  appendRows(tidied(line), true, rows);
  for (const Row& row : rows) {
    const std::string signs = signsOf(row.text);
    const Row::Kind kind = row.kind();
    const bool number = kind == Row::Kind::Files && isDigit(signs[0]);
    if (kind != Row::Kind::Cells && kind != Row::Kind::Words && !number) continue;
    if (hasOnly(signs, "-=")) continue;
    rows_.push_back(row);
    plainRows_.emplace_back(row.text);
  }
  return rows_.size() > before;
}

void JudgeReader::open(const Line& line) {
  const std::string_view digits = digitsOf(line.text);
  if (digits.empty()) {
    const bool title = rows_[0].kind() == Row::Kind::Words || hasOnly(line.text, "# ");
    if (title && ++titles_ <= mostTitleLines) return dropRows(rows_.size());
    stage_ = Stage::Cases;
    return;
  }

  std::uint64_t count = 0;
  for (const char digit : digits) {
    count = std::min(count * 10 + static_cast<std::uint64_t>(digit - '0'), mostCases + 1);
  }
  if (count > mostCases) error_ = Message({line.number}, phrase::tooManyCases, {mostCases});

  const bool couldBeRow = (digits.size() == rowsPerCase || digits.size() == rowsPerCase - 1) &&
                          digits.find_first_not_of("01") == std::string_view::npos;
  if (!couldBeRow) dropRows(rows_.size());
  if (!couldBeRow || digits[0] != '0') announced_ = count;
  stage_ = couldBeRow && announced_ ? Stage::InDoubt : Stage::Cases;
}

// The first line is the count if the cases after it read correctly that way. If neither reading
// is flawless, the one that gets further gives the more useful error.
void JudgeReader::settleDoubt() {
  const auto score = [this](std::size_t firstRow) {
    return std::pair(validCasesFrom(firstRow), (rows_.size() - firstRow) % rowsPerCase == 0);
  };
  const auto asCount = score(1);
  if (asCount.first >= *announced_ || asCount > score(0)) {
    usedRows_ = 1;
  } else {
    announced_.reset();
  }
  stage_ = Stage::Cases;
}

std::size_t JudgeReader::validCasesFrom(std::size_t row) const {
  std::size_t cases = 0;
  for (Warnings ignored; row + rowsPerCase <= rows_.size() && caseAt(row, ignored);
       row += rowsPerCase) {
    ignored.clear();
    ++cases;
  }
  return cases;
}

Expected<Setup> JudgeReader::caseAt(std::size_t row, Warnings& warnings) const {
  if (const auto plain = readPlainCase(std::span(plainRows_).subspan(row).first<rowsPerCase>())) {
    const SoleGap& gap = plain->gap;
    if (gap.doubt != nullptr) {
      warnings.push_back(Message({rows_[row + gap.row].place.line}, *gap.doubt, {gap.row + 1}));
    }
    return Setup{standard::board, plain->position, rows_[row].place.line};
  }
  const BoardReading reading = readBoard(rowsAt(row, rowsPerCase), standard::side);
  if (reading.error) return *reading.error;
  if (!standard::fits(reading.setup.board, reading.setup.position)) {
    return wrongKnights(reading.setup);
  }
  warnings.insert(warnings.end(), reading.warnings.begin(), reading.warnings.end());
  return reading.setup;
}

Rows JudgeReader::rowsAt(std::size_t row, std::size_t count) const {
  const auto first = rows_.begin() + static_cast<std::ptrdiff_t>(row);
  return {first, first + static_cast<std::ptrdiff_t>(count)};
}

// From the front.
void JudgeReader::dropRows(std::size_t count) {
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
  plainRows_.erase(plainRows_.begin(), plainRows_.begin() + static_cast<std::ptrdiff_t>(count));
}

void JudgeReader::endInput() {
  const Place end{std::max(1, lines_.lastLine())};
  if (lines_.error()) {
    error_ = lines_.error();
  } else if (pendingRows() > 0) {
    const Rows rows = rowsAt(usedRows_, pendingRows());
    error_ = readBoard(rows).error;
    // An error with a column is about a character, which says more than the missing rows do.
    if (!error_ || error_->place().column == 0) {
      error_ = Message({rows[0].place.line}, phrase::caseRows, {found_ + 1, rows.size()});
    }
  } else if (stage_ == Stage::Opening) {
    error_ = Message(end, phrase::noCases);
  } else if (announced_ && found_ < *announced_) {
    error_ = Message(end, phrase::missingCases, {*announced_, found_});
  }
  ended_ = !error_;
}

}  // namespace knights
