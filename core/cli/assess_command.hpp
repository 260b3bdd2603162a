#pragma once

#include <span>

#include "cli/command.hpp"

// The commands that take the user's own estimate.
namespace knights::cli {

std::span<const Command> assessCommands();

// Solves one puzzle with the invocation's --formula, and prints the answer or the error.
Exit solveWithFormula(const Invocation& invocation, const Puzzle& puzzle, const Warnings& warnings,
                      TableCache& cache);

}  // namespace knights::cli
