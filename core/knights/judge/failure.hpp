#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "knights/judge/alignment.hpp"
#include "knights/solver/solver.hpp"
#include "knights/standard/board.hpp"

namespace knights {

// A small input on which a program fails, with all that its author needs to look into it.
struct Failure {
  enum class Kind : std::uint8_t { WrongAnswer, WrongFormat, Crash, TimeLimit };

  Kind kind = Kind::WrongAnswer;
  std::vector<Position> positions;  // the cases of `input`
  std::size_t failing = 0;          // which of them fails
  std::vector<Move> moves;          // a shortest solution of that one
  std::string input;
  std::string expected;
  std::string got;
  std::optional<Message> reason;     // what went wrong, where the two outputs do not show it
  std::optional<Message> diagnosis;  // the likely cause

  // Sets all that follows from the cases, and from which of them fails.
  void setCases(JudgeFormat format, std::span<const TestCase> cases, std::size_t index,
                TableCache& cache) {
    for (const TestCase& each : cases) positions.push_back(each.position);
    failing = index;
    moves = solve(puzzle(), {}, cache).moves.value_or(std::vector<Move>());
    input = writeInput(format, cases);
    expected = writeOutput(format, cases);
  }
  [[nodiscard]] Puzzle puzzle() const { return standard::puzzle(positions[failing]); }
};

// The kind of failure that a pair with a mistake is.
inline Failure::Kind kindOf(const Alignment::Pair& pair) {
  if (pair.mistake == Mistake::Number || pair.line == nullptr) return Failure::Kind::WrongAnswer;
  return pair.line->crash ? Failure::Kind::Crash : Failure::Kind::WrongFormat;
}

}  // namespace knights
