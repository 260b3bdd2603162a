#pragma once

#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "knights/board/puzzle.hpp"
#include "knights/notation/writer.hpp"

// What the judge's commands show on a terminal.
namespace knights::cli::terminal {

// A line of progress that overwrites itself, shown only to a person, and only after a moment.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() {
    if (shown_) show("");
  }

  [[nodiscard]] bool due() const { return watched() && Clock::now() >= due_; }
  void show(const std::string& text) {
    static_cast<void>(std::fprintf(stderr, "\r\033[K%s", text.c_str()));
    due_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = true;
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(300);
  bool shown_ = false;
};

inline std::string withCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3;) digits.insert(end -= 3, 1, ',');
  return digits;
}

inline std::string counted(std::uint64_t count, const char* noun) {
  return withCommas(count) + ' ' + noun + (count == 1 ? "" : "s");
}

inline std::string listed(const Board& board, const std::vector<Move>& moves) {
  std::string text = counted(moves.size(), "move") + (moves.empty() ? "" : ":");
  for (const Move move : moves) text += ' ' + writeMove(board, move);
  return text;
}

inline std::string drawn(const Puzzle& puzzle) {
  return writePosition(puzzle.board, puzzle.start, '*', '\n') + '\n';
}

}  // namespace knights::cli::terminal
