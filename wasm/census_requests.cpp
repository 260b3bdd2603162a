// Requests about all the positions around a goal.
#include <array>

#include "knights/notation/writer.hpp"
#include "knights/solver/generator.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

Started startCensus(Arguments& arguments, TableCache& cache) {
  const Settings& settings = arguments.settings;
  const auto write = [](JsonWriter& json, const CensusTaker& taker) {
    writeMembers(json, taker.census());
    return std::nullopt;
  };
  return start<CensusTaker>(write, settings.puzzleAtGoal(), settings.solve.budget, cache);
}

Started startGenerate(Arguments& arguments, TableCache& /*cache*/) {
  if (!arguments.settings.moves) return missing("moves");
  const Puzzle puzzle = arguments.settings.puzzleAtGoal();
  const auto write = [&arguments, board = puzzle.board](JsonWriter& json,
                                                        const Generator& generator) {
    if (generator.error()) return generator.error();
    json.key("positions").beginArray();
    const auto& positions = generator.positions();
    for (std::size_t i = 0; i < positions.size(); ++i)
      json.string(writePosition(board, positions[i]));
    json.endArray();
    if (const auto warning = generator.warning()) arguments.warnings.push_back(*warning);
    return std::optional<Message>();
  };
  return start<Generator>(write, puzzle, arguments.settings.generateOptions(0));
}

constexpr std::array<RequestKind, 2> kinds{{
    {"census", startCensus, "goal rules maxNodes maxMemory"},
    {"generate", startGenerate, "goal rules moves count seed maxNodes maxMemory"},
}};

}  // namespace

std::span<const RequestKind> censusRequests() { return kinds; }

}  // namespace knights::wasm
