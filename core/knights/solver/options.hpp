#pragma once

#include <cstdint>
#include <optional>

#include "knights/search/search.hpp"

namespace knights {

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

struct SolveOptions {
  Algorithm algorithm = Algorithm::Auto;
  std::optional<Heuristic> heuristic = std::nullopt;  // with Auto, it chooses IDA*
  int maxMoves = Limits::noMoveLimit;
  Budget budget = {};
};

struct GenerateOptions {
  int moves = 0;
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  Budget budget = {};
};

}  // namespace knights
