#include "knights/judge/format.hpp"

#include "knights/board/puzzle.hpp"
#include "knights/notation/writer.hpp"

namespace knights {

void appendAnswer(std::string& output, JudgeFormat format, std::uint64_t caseNumber,
                  std::optional<int> distance) {
  if (format == JudgeFormat::Scoi) {
    output.append(std::to_string(distance.value_or(-1))) += '\n';
    return;
  }
  if (format == JudgeFormat::LightOj)
    output.append("Case ").append(std::to_string(caseNumber)) += ": ";
  output += distance ? "Solvable in " : "Unsolvable in less than ";
  output.append(std::to_string(distance.value_or(moveLimit(format) + 1))) += " move(s).\n";
}

std::string writeCase(JudgeFormat format, const Position& position) {
  const char empty = format == JudgeFormat::Scoi ? '*' : ' ';
  return writePosition(standard::board, position, empty, '\n').append("\n");
}

}  // namespace knights
