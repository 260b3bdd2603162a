#include <algorithm>
#include <array>

#include "knights/interface/json_report.hpp"
#include "knights/interface/names.hpp"
#include "knights/notation/move_reader.hpp"
#include "knights/notation/writer.hpp"
#include "knights/solver/plan.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

Expected<Puzzle> puzzleIn(Arguments& arguments) {
  const Expected<Setup> start = readPosition(arguments.input, arguments.warnings);
  if (!start) return start.error();
  return arguments.settings.puzzleFrom(*start);
}

// The goals that have a name: see `PuzzleFacts` in types.ts.
void writeGoals(JsonWriter& json, const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Position& start = puzzle.start;
  const Position swapped = start.withColoursSwapped();
  json.key("goals").beginObject().key("swapped").string(writePosition(board, swapped));
  if (board == standard::board) json.key("standard").string(writePosition(board, standard::goal));
  json.endObject();

  const auto kindOf = [&](const Position& position) {
    if (puzzle.board == standard::board && position == standard::goal) return "standard";
    return position == swapped ? "swapped" : "drawn";
  };
  json.key("goalKind").string(kindOf(puzzle.goal));
  const Expected<Puzzle> assumed = makePuzzle({board, start}, std::nullopt);
  if (assumed) json.key("defaultGoal").string(kindOf(assumed->goal));
}

void writeSearchesThatFit(JsonWriter& json, const Puzzle& puzzle) {
  json.key("tables").boolean(tablesServe(puzzle)).key("algorithms").beginArray();
  for (const std::string_view name : algorithmNames()) json.string(name);
  json.endArray().key("heuristics").beginArray();
  for (const Heuristic heuristic : heuristicsFor(puzzle))
    json.string(nameOf(heuristicNames, heuristic));
  json.endArray();
}

Started startRead(Arguments& arguments, TableCache& /*cache*/) {
  if (arguments.own("alone") == "true") {
    Warnings repeated;
    const Expected<Setup> itself = readPosition(arguments.input, repeated);
    if (itself) arguments.settings.goal = *itself;
  }
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto moves = readMoves(arguments.own("moves").value_or(""), puzzle->board, puzzle->start);
  if (!moves) return moves.error();
  return start<NoWork>([puzzle = *puzzle, moves = *moves](JsonWriter& json, NoWork& /*none*/) {
    writeStartAndGoal(json, puzzle);
    writeMoves(json, puzzle.board, moves);
    Position position = puzzle.start;
    for (const Move move : moves) position = position.after(move);
    json.key("legalMoves").beginArray();
    for (LegalMoves legal(puzzle.board, position); !legal.done();) {
      json.string(writeMove(puzzle.board, legal.next()));
    }
    json.endArray();
    writeGoals(json, puzzle);
    writeSearchesThatFit(json, puzzle);
    json.key("judgeLimits").beginObject();
    for (std::size_t format = 0; format < judgeFormatNames.size(); ++format) {
      json.key(judgeFormatNames[format]).number(moveLimit(static_cast<JudgeFormat>(format)));
    }
    json.endObject();
    return std::nullopt;
  });
}

Started startSolve(Arguments& arguments, TableCache& cache) {
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto write = [](JsonWriter& json, const Solver& solver) {
    writeMembers(json, solver.puzzle(), solver.result());
    return std::nullopt;
  };
  return start<Solver>(write, *puzzle, arguments.settings.solve, cache);
}

Started startAnalyze(Arguments& arguments, TableCache& cache) {
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto write = [](JsonWriter& json, const Analyzer& analyzer) {
    writeMembers(json, analyzer.puzzle(), analyzer.analysis());
    return std::nullopt;
  };
  return start<Analyzer>(write, *puzzle, arguments.settings.solve.budget, cache,
                         arguments.own("counted") != "false");
}

constexpr std::array<RequestKind, 3> kinds{{
    {"read", startRead, "goal", "moves alone"},
    {"solve", startSolve, "goal algorithm heuristic maxMoves maxNodes maxMemory"},
    {"analyze", startAnalyze, "goal maxNodes maxMemory", "counted"},
}};

}  // namespace

std::span<const RequestKind> solverRequests() { return kinds; }

}  // namespace knights::wasm
