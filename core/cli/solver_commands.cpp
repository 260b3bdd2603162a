#include <array>
#include <chrono>

#include "cli/command.hpp"
#include "cli/text_report.hpp"
#include "knights/notation/writer.hpp"
#include "knights/solver/generator.hpp"
#include "knights/solver/phrases.hpp"

namespace knights::cli {
namespace {

// Calls `answer` on the position of the command line, or on each one of standard input.
template <class Answer>
Exit forEachPuzzle(const Invocation& invocation, Answer answer) {
  Warnings warnings;
  const auto take = [&](const Setup& start) {
    const Expected<Puzzle> puzzle = invocation.settings.puzzleFrom(start);
    if (puzzle) return exitFor(answer(*puzzle, std::exchange(warnings, {})));
    warn(warnings);
    return fail(puzzle.error().text());
  };
  if (invocation.operand(0).value_or("-") != "-") {
    const Expected<Setup> start =
        readPosition(invocation.operands[0], warnings, invocation.settings.goal);
    return start ? take(*start) : fail(start.error().text());
  }

  Input input(std::nullopt);
  if (input.isTerminal())
    note("type a position, such as 10110/01*11/10111/01001/00000; Ctrl-D ends");
  PositionReader reader(PositionReader::Holds::Many, invocation.settings.goal);
  Exit status = Exit::Answered;
  while (status != Exit::BadInput) {
    if (const std::optional<Setup> start = reader.next(warnings)) {
      if (const Exit taken = take(*start); taken != Exit::Answered) status = taken;
    } else if (reader.error()) {
      return fail(reader.error()->text());
    } else if (reader.ended()) {
      break;
    } else if (const auto error = input.feed(reader.input())) {
      return fail(*error);
    }
  }
  return status;
}

Exit solveCommand(Invocation& invocation) {
  TableCache cache;
  return forEachPuzzle(invocation, [&](const Puzzle& puzzle, const Warnings& warnings) {
    Solver solver(puzzle, invocation.settings.solve, cache);
    runWithProgress(solver);
    report(invocation, warnings, describe(puzzle, solver.result()), puzzle, solver.result());
    return solver.result().status;
  });
}

Exit analyzeCommand(Invocation& invocation) {
  TableCache cache;
  return forEachPuzzle(invocation, [&](const Puzzle& puzzle, const Warnings& warnings) {
    Analyzer analyzer(puzzle, invocation.settings.solve.budget, cache);
    runWithProgress(analyzer);
    report(invocation, warnings, describe(puzzle, analyzer.analysis()), puzzle,
           analyzer.analysis());
    return analyzer.analysis().status;
  });
}

Exit generateCommand(Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const Puzzle puzzle = settings.puzzleAtGoal();
  if (!settings.moves)
    return fail(Message(phrase::missingSetting, {std::string_view("--moves")}).text());
  if (settings.format && !(puzzle.board == standard::board && puzzle.goal == standard::goal)) {
    return fail("a judge's file is for the standard goal: leave out --goal or --format");
  }
  if (settings.format && !playedFreely(puzzle)) {
    return fail("a judge's file is for the free rules: leave out --rules or --format");
  }

  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  Generator generator(puzzle, settings.generateOptions(static_cast<std::uint64_t>(now)));
  runWithProgress(generator);
  if (generator.error()) {
    return fail(generator.error()->text(),
                generator.undecided() ? Exit::Undecided : Exit::BadInput);
  }

  const ChunkedVector<Position>& positions = generator.positions();
  if (settings.format) print(std::to_string(positions.size()) + '\n');
  for (std::size_t i = 0; i < positions.size(); ++i) {
    print(settings.format ? writeCase(*settings.format, positions[i])
                          : writePosition(puzzle.board, positions[i]) + '\n');
  }
  if (const auto warning = generator.warning()) warn({*warning});
  return Exit::Answered;
}

Exit censusCommand(Invocation& invocation) {
  TableCache cache;
  CensusTaker taker(invocation.settings.puzzleAtGoal(), invocation.settings.solve.budget, cache);
  runWithProgress(taker);
  const Census census = taker.census();
  report(invocation, {}, describe(census), census);
  return exitFor(census.status);
}

constexpr std::array<Command, 4> commands{{
    {.name = "solve",
     .run = solveCommand,
     .usage = "[POSITION] [--goal G] [--rules R] [--algorithm A] [--heuristic H] [--json]\n"
              "find the fewest moves",
     .operands = 1,
     .flags = "--goal --rules --algorithm --heuristic --max-moves --max-nodes --max-memory --json"},
    {.name = "analyze",
     .run = analyzeCommand,
     .usage = "[POSITION] [--goal G] [--rules R] [--json]\n"
              "score every move, and count the shortest solutions",
     .operands = 1,
     .flags = "--goal --rules --max-nodes --max-memory --json"},
    {.name = "generate",
     .run = generateCommand,
     .usage = "--moves N [--count K] [--seed S] [--format F] [--goal G] [--rules R]\n"
              "draw positions that need exactly N moves",
     .flags = "--moves --count --seed --format --goal --rules --max-nodes --max-memory"},
    {.name = "census",
     .run = censusCommand,
     .usage = "[--goal G] [--rules R] [--json]\n"
              "count the positions at each distance",
     .flags = "--goal --rules --max-nodes --max-memory --json"},
}};

}  // namespace

std::span<const Command> solverCommands() { return commands; }

}  // namespace knights::cli
