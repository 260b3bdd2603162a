#pragma once

#include <string>

#include "knights/queries/analyzer.hpp"
#include "knights/queries/census.hpp"
#include "knights/queries/checker.hpp"
#include "knights/standard/verify.hpp"

namespace knights::cli {

// "1,200", "1,200 moves", and "2 moves: a1-b3 c1-a2".
std::string withCommas(std::uint64_t number);
std::string quantity(std::uint64_t count, const char* noun);
std::string listed(const Puzzle& puzzle, const std::vector<Move>& moves);

// The start beside the goal, with ranks and files.
std::string drawn(const Puzzle& puzzle, std::string_view goalTitle = "goal");

// Of an analysis that has ended: its number of shortest solutions, or why it has none.
std::string describeCount(const Analysis& analysis);

// Answers for a person to read. Each ends in a line break.
std::string describe(const Puzzle& puzzle, const Result& result);
std::string describe(const Puzzle& puzzle, const Analysis& analysis);
std::string describe(const Check& check);
std::string describe(const Census& census);
std::string describe(const Proof& proof);

// One line, to be overwritten by the next.
std::string describe(const Progress& progress);

}  // namespace knights::cli
