#include <array>

#include "cli/commands.hpp"
#include "knights/base/random.hpp"
#include "knights/solver/solver.hpp"

namespace knights::cli {
namespace {

struct Round {
  SolveOptions options;
  int positions;
  int scrambleMoves;  // few for the slow searches, and enough to be random for the others
};

constexpr std::array<Round, 7> rounds{{
    {{Algorithm::Auto}, 200, 400},
    {{Algorithm::Ida, Heuristic::Pattern}, 200, 400},
    {{Algorithm::Table}, 200, 400},
    {{Algorithm::Ida, Heuristic::Misplaced}, 40, 20},
    {{Algorithm::Ida, Heuristic::Matching}, 40, 20},
    {{Algorithm::Bidirectional}, 20, 20},
    {{Algorithm::Bfs}, 10, 10},
}};

// A random walk from the goal that never takes a move back.
Position scrambled(Random& random, int length) {
  Position position = standard::goal;
  SquareSet justMoved;
  for (; length > 0; --length) {
    const Square empty = standard::board.emptyIn(position).first();
    SquareSet jumpers = standard::board.jumpsFrom(empty) - justMoved;
    for (auto skip = random.below(static_cast<std::uint64_t>(jumpers.size())); skip > 0; --skip) {
      jumpers.takeFirst();
    }
    position = position.after({jumpers.first(), empty});
    justMoved = SquareSet::of(empty);
  }
  return position;
}

}  // namespace

// Any change to what a search does changes this count, and no change of compiler or machine may.
Exit benchCommand(const Request& /*request*/) {
  TableCache cache;
  Random random(1);
  std::uint64_t nodes = 0;
  for (const Round& round : rounds) {
    for (int i = 0; i < round.positions; ++i) {
      const Position start = scrambled(random, round.scrambleMoves + i % 2);
      nodes += solve(standard::puzzle(start), round.options, cache).nodes;
    }
  }
  print(std::to_string(nodes) + " nodes\n");
  return Exit::Answered;
}

}  // namespace knights::cli
