#pragma once

#include <optional>
#include <span>

#include "knights/judge/alignment.hpp"
#include "knights/standard/perimeter.hpp"

namespace knights {

// What a program made of one case.
struct Observation {
  TestCase test;
  std::optional<int> answer;    // none if it crashed, hung or gave none
  std::optional<int> previous;  // its answer to the case before, in the same run
};

// The likely cause of the wrong answers among `seen`, or nothing if no known pattern fits them.
// `perimeter` must be ready, and have the format's limit.
std::optional<Message> diagnose(JudgeFormat format, std::span<const Observation> seen,
                                const Perimeter& perimeter);

// The same for a line whose number is right.
Message diagnoseWords(Mistake mistake, const GivenLine& line);

}  // namespace knights
