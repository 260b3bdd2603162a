#include "knights/judge/reader.hpp"

#include <algorithm>
#include <utility>

#include "knights/board/puzzle.hpp"
#include "knights/notation/phrases.hpp"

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
    if (stage_ == Stage::Cases && found_ == announced_ && pendingRows() > 0) {
      warnings.push_back(Message({rows_[usedRows_].line}, phrase::extraText, {found_}));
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

void JudgeReader::take(const Line& line) {
  if (usedRows_ > 0) {
    rows_.erase(rows_.begin(),
                rows_.begin() + static_cast<std::ptrdiff_t>(std::exchange(usedRows_, 0)));
  }
  const std::size_t before = rows_.size();
  appendRows(line, rows_);
  const Row& row = rows_[before];
  const bool blank = row.count == 0 && row.strayColumn == 0 && rows_.size() == before + 1;
  if (blank || (row.strayColumn != 0 && isDecoration(line))) {
    rows_.resize(before);
  } else if (stage_ == Stage::Opening) {
    open(line);
  } else if (stage_ == Stage::InDoubt && rows_.size() > *announced_ * rowsPerCase) {
    settleDoubt();
  }
}

void JudgeReader::open(const Line& line) {
  const std::string_view digits = digitsOf(line.text);
  if (digits.empty()) {
    if (isProse(line) && ++titles_ <= mostTitleLines) return rows_.clear();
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
  if (!couldBeRow) rows_.clear();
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
  Expected<Setup> setup =
      readBoard(std::span(rows_).subspan(row, rowsPerCase), standard::side, warnings);
  if (setup && !standard::fits(setup->board, setup->position)) return wrongKnights(*setup);
  return setup;
}

void JudgeReader::endInput() {
  const Place end{std::max(1, lines_.lastLine())};
  if (lines_.error()) {
    error_ = lines_.error();
  } else if (pendingRows() > 0) {
    for (std::size_t row = usedRows_; row < rows_.size() && !error_; ++row)
      error_ = rows_[row].strayError();
    if (!error_)
      error_ = Message({rows_[usedRows_].line}, phrase::caseRows, {found_ + 1, pendingRows()});
  } else if (stage_ == Stage::Opening) {
    error_ = Message(end, phrase::noCases);
  } else if (announced_ && found_ < *announced_) {
    error_ = Message(end, phrase::missingCases, {*announced_, found_});
  }
  ended_ = !error_;
}

}  // namespace knights
