#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knights/judge/plain_case.hpp"
#include "knights/notation/board_reader.hpp"

namespace knights {

// Reads a judge's input file from bytes that come in chunks: a count, which may be missing, then
// five rows a case. Its memory does not grow with the file.
class JudgeReader {
 public:
  static constexpr std::uint64_t mostCases = 100'000'000;

  LineReader& input() { return lines_; }

  // The next case. Nothing means: feed more, unless ended() or error().
  std::optional<Setup> next(Warnings& warnings);

  [[nodiscard]] bool ended() const { return ended_; }
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }

 private:
  enum class Stage : std::uint8_t {
    Opening,  // before the count or the first row
    InDoubt,  // the first line, such as 10000, is either; the rows after it will tell
    Cases,
  };

  [[nodiscard]] std::size_t pendingRows() const { return rows_.size() - usedRows_; }
  std::optional<Setup> takeCleanCase();
  void take(const Line& line);
  bool takeRows(const Line& line);
  void open(const Line& line);
  void settleDoubt();
  [[nodiscard]] std::size_t validCasesFrom(std::size_t row) const;
  [[nodiscard]] Expected<Setup> caseAt(std::size_t row, Warnings& warnings) const;
  void dropRows(std::size_t count);
  [[nodiscard]] Rows rowsAt(std::size_t row, std::size_t count) const;
  void endInput();

  LineReader lines_;
  Stage stage_ = Stage::Opening;
  Rows rows_;
  std::vector<PlainRow> plainRows_;  // one for each of rows_
  std::size_t usedRows_ = 0;
  std::optional<std::uint64_t> announced_;
  std::uint64_t found_ = 0;
  int titles_ = 0;
  bool ended_ = false;
  std::optional<Message> error_;
};

}  // namespace knights
