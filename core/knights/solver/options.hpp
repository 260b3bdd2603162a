#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "knights/bounds/bound.hpp"
#include "knights/search/search.hpp"

namespace knights {

// Each has a row in algorithms.hpp. Only `auto` runs Beam and any that follow it.
enum class Algorithm : std::uint8_t {
  Auto,
  Ida,
  Bfs,
  Bidirectional,
  Table,
  AStar,
  Greedy,
  Dfs,
  Beam,
  Flow
};

enum class Heuristic : std::uint8_t { Pattern, Misplaced, Matching };

// Counted in nodes and bytes, not seconds, so that every build on every machine agrees.
struct Budget {
  // About ten seconds of Work.
  static constexpr std::uint64_t defaultWork = 500'000'000;

  std::optional<std::uint64_t> maxNodes;
  std::uint64_t maxMemory = Limits().maxMemory;

  // For a search whose nodes cost `cost` units of Work each.
  [[nodiscard]] Limits limits(int cost) const {
    return {.maxNodes = maxNodes.value_or(defaultWork / static_cast<std::uint64_t>(cost)),
            .maxMemory = maxMemory};
  }
};

// The one description of a search, for the command, the bindings and the search view.
struct SolveOptions {
  Algorithm algorithm = Algorithm::Auto;
  std::optional<Heuristic> heuristic = std::nullopt;  // with Auto, it chooses IDA*
  int maxMoves = Limits::noMoveLimit;
  Budget budget = {};
  Estimator* estimator = nullptr;  // in place of `heuristic`; it must outlive the search
  // Where a move can be several jumps, go on to look for a shortest solution that has fewer.
  bool fewJumps = true;
};

struct AlgorithmInfo {
  std::string_view name;
  bool takesHeuristic;
  int nodeCost;  // in units of Work, beside that of the heuristic
};

const AlgorithmInfo& infoOf(Algorithm algorithm);
// Of those that can be chosen, in the order of the enum.
std::vector<std::string_view> algorithmNames();

// The heuristics that are sound for a puzzle, the strongest first.
std::vector<Heuristic> heuristicsFor(const Puzzle& puzzle);

// The error if `options` ask for something that cannot work on this puzzle.
std::optional<Message> checkOptions(const Puzzle& puzzle, const SolveOptions& options);

}  // namespace knights
