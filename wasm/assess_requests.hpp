#pragma once

#include "knights/formula/user_heuristic.hpp"
#include "request.hpp"

// Requests that take the user's own estimate.
namespace knights::wasm {

// The estimate that the setting `formula` stands for, or null if it was not given. The word
// "function" is the caller's function.
Expected<std::unique_ptr<UserHeuristic>> heuristicFor(const Settings& settings,
                                                      const Puzzle& puzzle, TableCache& cache);

}  // namespace knights::wasm
