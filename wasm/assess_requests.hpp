#pragma once

#include "knights/formula/own_estimate.hpp"
#include "request.hpp"

// Requests that take the user's own estimate. Only the full module has them.
namespace knights::wasm {

// Calls the JavaScript function that was given as `formula`. NaN if it threw or gave no number.
double callersEstimate(const std::string& position);

// The estimate that the setting `formula` stands for, or null if it was not given. The word
// "function" is the caller's function.
Expected<std::unique_ptr<OwnEstimate>> estimateFor(const Settings& settings, const Puzzle& puzzle,
                                                   TableCache& cache);

Started startSolveWithFormula(const Settings& settings, const Puzzle& puzzle, TableCache& cache);

std::span<const RequestKind> assessRequests();

}  // namespace knights::wasm
