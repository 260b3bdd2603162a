#include "knights/judge/format.hpp"

#include <array>
#include <charconv>

#include "knights/model/puzzle.hpp"
#include "knights/model/writer.hpp"
#include "knights/standard/board.hpp"

namespace knights {

void appendAnswer(std::string& output, JudgeFormat format, std::uint64_t caseNumber, int answer) {
  if (format == JudgeFormat::Scoi) {
    // One append, because in WebAssembly calls on strings are much of a case's time.
    std::array<char, 12> line{};
    char* const end = std::to_chars(line.data(), &line.back(), answer).ptr;
    *end = '\n';
    output.append(line.data(), static_cast<std::size_t>(end + 1 - line.data()));
    return;
  }
  if (format == JudgeFormat::LightOj)
    output.append("Case ").append(std::to_string(caseNumber)) += ": ";
  const bool within = answer != pastLimit;
  output += within ? "Solvable in " : "Unsolvable in less than ";
  output.append(std::to_string(within ? answer : moveLimit(format) + 1)) += " move(s).\n";
}

std::string writeCase(JudgeFormat format, const Position& position) {
  const char empty = format == JudgeFormat::Scoi ? '*' : ' ';
  return writePosition(standard::board, position, empty, '\n').append("\n");
}

std::string writeInput(JudgeFormat format, std::span<const TestCase> cases) {
  std::string input = std::to_string(cases.size()).append("\n");
  for (const TestCase& each : cases) input += writeCase(format, each.position);
  return input;
}

std::string writeOutput(JudgeFormat format, std::span<const TestCase> cases) {
  std::string output;
  std::uint64_t number = 0;
  for (const TestCase& each : cases)
    appendAnswer(output, format, ++number, answerFor(format, each.distance));
  return output;
}

}  // namespace knights
