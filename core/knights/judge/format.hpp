#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "knights/board/position.hpp"

namespace knights {

enum class JudgeFormat : std::uint8_t { Uva, LightOj, Scoi };

// The most moves that the judge counts as solvable.
constexpr int moveLimit(JudgeFormat format) { return format == JudgeFormat::Uva ? 10 : 15; }

// Appends the judge's line for a case. `distance` is absent if it is past the limit.
void appendAnswer(std::string& output, JudgeFormat format, std::uint64_t caseNumber,
                  std::optional<int> distance);

// The five lines of a case in the judge's input.
std::string writeCase(JudgeFormat format, const Position& position);

}  // namespace knights
