#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "knights/board/puzzle.hpp"
#include "knights/notation/board_reader.hpp"

namespace knights {

// Reads positions from bytes that come in chunks. A line with slashes is one position. Other lines
// are rows, and form one position up to an empty line.
class PositionReader {
 public:
  // In a text that holds One position, empty lines mean nothing.
  enum class Holds : std::uint8_t { One, Many };

  explicit PositionReader(Holds holds) : holds_(holds) {}

  LineReader& input() { return lines_; }

  // Nothing means: feed more, unless ended() or error().
  std::optional<Setup> next(Warnings& warnings);

  [[nodiscard]] bool ended() const { return lines_.ended() && rows_.empty(); }
  [[nodiscard]] const std::optional<Message>& error() const {
    return error_ ? error_ : lines_.error();
  }

 private:
  bool take(const Line& line, Warnings& warnings);
  bool takeEmptyLine(const Row& blank);
  void skipTitle(const Row& row, Warnings& warnings);
  std::optional<Setup> endPosition(Warnings& warnings);

  Holds holds_;
  LineReader lines_;
  std::vector<Row> rows_;      // of the position that is being read
  std::vector<Row> lineRows_;  // of the last line, until they join rows_
  int titles_ = 0;
  std::optional<Message> firstTitleError_;
  bool any_ = false;
  std::optional<Message> error_;
};

// The one position in `text`.
Expected<Setup> readPosition(std::string_view text, Warnings& warnings);

// The same, with errors and warnings that say they are about the goal.
Expected<Setup> readGoal(std::string_view text, Warnings& warnings);

// Without a goal, the standard board has the standard goal, and any other swaps its colours.
Expected<Puzzle> makePuzzle(const Setup& start, const std::optional<Setup>& goal);

}  // namespace knights
