#pragma once

#include <string>

#include "knights/proof/verify.hpp"
#include "knights/solver/analyzer.hpp"
#include "knights/solver/census.hpp"

namespace knights::cli {

// Answers for a person to read. Each ends in a line break.
std::string describe(const Puzzle& puzzle, const Result& result);
std::string describe(const Puzzle& puzzle, const Analysis& analysis);
std::string describe(const Census& census);
std::string describe(const Proof& proof);

// One line, to be overwritten by the next.
std::string describe(const Progress& progress);

}  // namespace knights::cli
