#include "cli/text_report.hpp"

#include "knights/notation/writer.hpp"
#include "knights/solver/replay.hpp"

namespace knights::cli {
namespace {

std::string withCommas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3;) digits.insert(end -= 3, 1, ',');
  return digits;
}

std::string withCommas(std::uint64_t number) { return withCommas(std::to_string(number)); }

std::string counted(std::uint64_t count, const char* noun) {
  return withCommas(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::string moveCount(int count) { return counted(static_cast<std::uint64_t>(count), "move"); }

std::string listed(const Puzzle& puzzle, const std::vector<Move>& moves) {
  std::string text = counted(moves.size(), "move") + (moves.empty() ? "" : ":");
  for (const std::string& move : writeRoutes(puzzle, moves)) text += ' ' + move;
  return text;
}

std::string rightAligned(std::string text, std::size_t width) {
  return text.insert(0, width > text.size() ? width - text.size() : 0, ' ');
}

}  // namespace

std::string describe(const Puzzle& puzzle, const Result& result) {
  const std::string bound = "none is shorter than " + moveCount(result.lowerBound);
  switch (result.status) {
    case Status::Solved: return listed(puzzle, *result.moves) + '\n';
    case Status::Found:
      return "Found, not proved shortest (" + bound + "): " + listed(puzzle, *result.moves) + '\n';
    case Status::BeyondLimit: return "No solution within the limit: " + bound + '\n';
    case Status::Unsolvable: return "Unsolvable: " + result.reason->text() + '\n';
    case Status::Undecided: break;
  }
  const std::string lead = "Undecided (" + result.reason->text() + "): ";
  if (!result.moves) return lead + "no solution found; " + bound + '\n';
  return lead + bound + "; the best found has " + listed(puzzle, *result.moves) + '\n';
}

std::string describe(const Puzzle& puzzle, const Analysis& analysis) {
  if (analysis.status == Status::Unsolvable) return "Unsolvable: " + analysis.reason->text() + '\n';
  std::string text;
  if (analysis.distance) text += moveCount(*analysis.distance);
  if (analysis.solutions) {
    text += ", " + withCommas(*analysis.solutions) + " shortest solution";
    if (analysis.solutions != "1") text += 's';
  }
  if (analysis.distance) text += '\n';
  for (const auto& [move, distance, unsolvable] : analysis.moves) {
    if (!distance && !unsolvable) continue;
    text += "  " + writeRoute(puzzle.board, puzzle.start, move) + " leaves ";
    text += distance ? std::to_string(*distance) : "no solution";
    text += distance && distance < analysis.distance ? " (best)\n" : "\n";
  }
  if (analysis.reason) text += "Undecided: " + analysis.reason->text() + '\n';
  return text;
}

std::string describe(const Census& census) {
  std::string text = "moves    positions\n";
  for (std::size_t distance = 0; distance < census.layers.size(); ++distance) {
    text += rightAligned(std::to_string(distance), 5);
    text += rightAligned(withCommas(census.layers[distance]), 13) + '\n';
  }
  if (census.reason) return text + "Undecided: " + census.reason->text() + '\n';
  return text + "total" + rightAligned(withCommas(census.positions()), 13) + '\n';
}

std::string describe(const Proof& proof) {
  if (proof.flaw) return "NOT PROVED: " + *proof.flaw + '\n';
  return "Proved on all " + counted(proof.positions, "position") + ", the farthest at " +
         moveCount(proof.farthest) +
         ":\n"
         "  only the goal is at 0, neighbours differ by 1, and every other position has a nearer "
         "one\n"
         "  neither misplaced knights nor a pattern table overestimates\n"
         "  nor does the matching bound, on a sample of " +
         withCommas(proof.matchingSamples) + '\n';
}

std::string describe(const Progress& progress) {
  switch (progress.phase) {
    case Progress::Phase::Table:
      return "Building tables: " + std::to_string(progress.percent.value_or(0)) + '%';
    case Progress::Phase::Cases: return counted(progress.nodes, "case") + " answered";
    case Progress::Phase::Search: break;
  }
  return "Searching: " + counted(progress.nodes, "node") + ", at least " +
         moveCount(progress.lowerBound) + ", " + withCommas(progress.memory / megabyte) + " MB";
}

}  // namespace knights::cli
