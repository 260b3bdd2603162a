#include "knights/solver/parts.hpp"

#include <algorithm>

#include "knights/model/writer.hpp"

namespace knights {

std::vector<Puzzle> partsOf(const Puzzle& puzzle) {
  if (!factsOf(puzzle).undoable) return {puzzle};
  std::vector<Puzzle> parts;
  for (SquareSet pieces = puzzle.start.occupied(); !pieces.empty();) {
    SquareSet squares;
    for (SquareSet fresh = SquareSet::of(pieces.first()); !fresh.empty();
         fresh = puzzle.board.neighboursOf(fresh) - squares) {
      squares = squares | fresh;
    }
    Puzzle part{puzzle.board, puzzle.start.within(squares), puzzle.goal.within(squares),
                puzzle.rules, puzzle.free & squares};
    part.board.squares = squares;
    // Spare pieces that outnumber the free squares of their part make no puzzle.
    if ((part.start.occupied().size() - part.goal.occupied().size()) > part.free.size())
      return {puzzle};
    if (squares.size() > 1) parts.push_back(part);
    pieces = pieces - squares;
  }
  return parts;
}

PartsSearch::PartsSearch(const Puzzle& puzzle, const Limits& limits, SolveOptions options)
    : Search(puzzle, limits), turnLength_(options.tuning.firstTurn) {
  options.budget = {UINT64_MAX, 0};  // the nodes are counted here, and each turn brings its memory
  for (const Puzzle& part : partsOf(puzzle)) {
    parts_.push_back({std::make_unique<Solver>(part, options, noTables_)});
  }
}

bool PartsSearch::advance(Work& work) {
  while (!ended() && !work.spent()) {
    if (turnLeft_ == 0) beginTurn();
    const std::uint64_t before = result().nodes;
    const bool solverEnded = delegate(*parts_[current_].solver, work, turnLeft_);
    turnLeft_ -= result().nodes - before;
    if (solverEnded || turnLeft_ == 0) endTurn(solverEnded);
  }
  return ended();
}

// The parts that are not solved yet share the memory evenly.
void PartsSearch::beginTurn() {
  do {
    current_ = (current_ + 1) % parts_.size();
  } while (!parts_[current_].solver);
  parts_[current_].solver->raise({UINT64_MAX, limits().maxMemory / unsolved()});
  turnLeft_ = turnLength_;
}

void PartsSearch::endTurn(bool solverEnded) {
  turnLeft_ = 0;
  auto& [solver, known] = parts_[current_];
  known = solver->result();
  known.lowerBound = solver->progress().lowerBound;
  if (known.status == Status::Unsolvable) {
    const Puzzle& part = solver->puzzle();
    const std::string square = writeSquare(part.board, part.start.occupied().first());
    return end(Status::Unsolvable, Message(phrase::partUnsolvable, {square}));
  }
  if (solverEnded && known.status == Status::Solved) solver.reset();
  addUp();
  // A part's solver has no limit on its nodes, so only a lack of memory ends it undecided.
  if (ended() || !solverEnded || !solver) return;
  if (checkMemory(!known.reason->is(phrase::outOfMemory))) endOnMemory();
}

// The parts' bounds add up to a bound, and their solutions, one after another, to a solution.
void PartsSearch::addUp() {
  int lowerBound = 0;
  std::optional<std::vector<Move>> moves(std::in_place);
  for (const auto& [solver, known] : parts_) {
    lowerBound += known.lowerBound;
    if (!known.moves) moves.reset();
    if (moves) moves->insert(moves->end(), known.moves->begin(), known.moves->end());
  }
  if (!proveAtLeast(lowerBound) || !moves) return;
  if (unsolved() == 0) return endSolved(*moves);
  if (std::cmp_less_equal(moves->size(), limits().maxMoves)) keepSolution(*moves);
}

std::size_t PartsSearch::unsolved() const {
  return static_cast<std::size_t>(std::count_if(
      parts_.begin(), parts_.end(), [](const Part& part) { return part.solver != nullptr; }));
}

std::uint64_t PartsSearch::memory() const {
  std::uint64_t bytes = 0;
  for (const Part& part : parts_) bytes += part.solver ? part.solver->progress().memory : 0;
  return bytes;
}

}  // namespace knights
