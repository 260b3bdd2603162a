#pragma once

#include <string>

#include "knights/judge/comparer.hpp"
#include "knights/judge/stress.hpp"

namespace knights::cli {

// Verdicts for a person to read. Each ends in a line break.
std::string describe(const Comparison& comparison);
std::string describe(JudgeFormat format, const StressResult& result);

// One line, to be overwritten by the next.
std::string describeProgress(JudgeFormat format, const StressResult& result);

}  // namespace knights::cli
