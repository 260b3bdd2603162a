#include "cli/commands.hpp"

#include <chrono>

#include "cli/text_report.hpp"
#include "knights/interface/json_report.hpp"
#include "knights/judge/judge.hpp"
#include "knights/notation/writer.hpp"
#include "knights/search/phrases.hpp"
#include "knights/solver/generator.hpp"
#include "knights/solver/phrases.hpp"

namespace knights::cli {
namespace {

// Prints an answer as JSON or as text.
template <class... Parts>
void report(const Request& request, const Warnings& warnings, const Parts&... parts) {
  warn(warnings);
  if (!request.json) return print(describe(parts...));
  JsonWriter json;
  writeMembers(json.beginObject(), parts...);
  if (!warnings.empty()) writeWarnings(json, warnings);
  print(json.endObject().take() + '\n');
}

Exit exitFor(Status status) {
  return status == Status::Undecided ? Exit::Undecided : Exit::Answered;
}

// Calls `answer` on the position of the command line, or on each one of standard input.
template <class Answer>
Exit forEachPuzzle(const Request& request, Answer answer) {
  Warnings warnings;
  const auto take = [&](const Setup& start) {
    const Expected<Puzzle> puzzle = request.settings.puzzleFrom(start);
    if (puzzle) return exitFor(answer(*puzzle, std::exchange(warnings, {})));
    warn(warnings);
    return fail(puzzle.error().text());
  };
  if (request.operand && request.operand != "-") {
    const Expected<Setup> start = readPosition(*request.operand, warnings);
    return start ? take(*start) : fail(start.error().text());
  }

  Input input(std::nullopt);
  if (input.isTerminal())
    note("type a position, such as 10110/01*11/10111/01001/00000; Ctrl-D ends");
  PositionReader reader(PositionReader::Holds::Many);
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

}  // namespace

Exit solveCommand(const Request& request) {
  TableCache cache;
  return forEachPuzzle(request, [&](const Puzzle& puzzle, const Warnings& warnings) {
    Solver solver(puzzle, request.settings.solve, cache);
    runWithProgress(solver);
    report(request, warnings, puzzle, solver.result());
    return solver.result().status;
  });
}

Exit analyzeCommand(const Request& request) {
  TableCache cache;
  return forEachPuzzle(request, [&](const Puzzle& puzzle, const Warnings& warnings) {
    Analyzer analyzer(puzzle, request.settings.solve.budget, cache);
    runWithProgress(analyzer);
    report(request, warnings, puzzle, analyzer.analysis());
    return analyzer.analysis().status;
  });
}

Exit judgeCommand(const Request& request) {
  TableCache cache;
  Judge judge(*request.settings.format, request.settings.solve.budget, cache);
  Input input(request.operand);
  if (input.isTerminal()) note("type the number of cases, then five rows a case; Ctrl-D ends");
  while (!judge.ended()) {
    if (const auto error = input.feed(judge.input())) return fail(*error);
    runWithProgress(judge);
    print(judge.takeOutput());
    warn(judge.takeWarnings());
  }
  if (!judge.error()) return Exit::Answered;
  return fail(judge.error()->text(), judge.undecided() ? Exit::Undecided : Exit::BadInput);
}

Exit generateCommand(const Request& request) {
  const Settings& settings = request.settings;
  const Puzzle puzzle = settings.puzzleAtGoal();
  if (!settings.moves)
    return fail(Message(phrase::missingSetting, {std::string_view("--moves")}).text());
  if (settings.format && !(puzzle.board == standard::board && puzzle.goal == standard::goal)) {
    return fail("a judge's file is for the standard goal: leave out --goal or --format");
  }

  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  Generator generator(puzzle, settings.generateOptions(static_cast<std::uint64_t>(now)));
  runWithProgress(generator);
  if (generator.error()) {
    return fail(generator.error()->text(),
                generator.undecided() ? Exit::Undecided : Exit::BadInput);
  }

  const Pile<Position>& positions = generator.positions();
  if (settings.format) print(std::to_string(positions.size()) + '\n');
  for (std::size_t i = 0; i < positions.size(); ++i) {
    print(settings.format ? writeCase(*settings.format, positions[i])
                          : writePosition(puzzle.board, positions[i]) + '\n');
  }
  if (const auto warning = generator.warning()) warn({*warning});
  return Exit::Answered;
}

Exit censusCommand(const Request& request) {
  TableCache cache;
  CensusTaker taker(request.settings.puzzleAtGoal(), request.settings.solve.budget, cache);
  runWithProgress(taker);
  const Census census = taker.census();
  report(request, {}, census);
  return exitFor(census.status);
}

Exit verifyCommand(const Request& request) {
  const Puzzle puzzle = request.settings.puzzleAtGoal();
  if (!tablesServe(puzzle)) return fail(Message(phrase::noPatterns).text());
  const auto noMemory = [] { return fail(Message(phrase::outOfMemory).text(), Exit::Undecided); };

  GoalTables tables(puzzle.goal);
  for (const Tier tier : {Tier::SmallPatterns, Tier::LargePatterns, Tier::Complete}) {
    runWithProgress(tables[tier]);
    if (!tables[tier].ready()) return noMemory();
  }
  if (watched()) note("checking every position, which can take a minute");
  const DistanceTable& table = tables[Tier::Complete].table();
  const std::optional<Proof> proof =
      verify(tables, [&](const Position& at) { return table.mark(at); });
  if (!proof) return noMemory();
  print(describe(*proof));
  return proof->flaw ? Exit::Failure : Exit::Answered;
}

}  // namespace knights::cli
