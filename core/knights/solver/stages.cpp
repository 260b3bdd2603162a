#include "knights/solver/stages.hpp"

#include <algorithm>
#include <utility>

#include "knights/obstacles/obstacle.hpp"
#include "knights/solver/plan.hpp"

namespace knights {
namespace {

// The square for which `rank` is least.
template <class Rank>
Square leastOf(SquareSet squares, Rank rank) {
  Square best = squares.first();
  for (const Square square : squares) {
    if (rank(square) < rank(best)) best = square;
  }
  return best;
}

}  // namespace

bool suitsStages(const Puzzle& puzzle) {
  const RuleFacts facts = factsOf(puzzle);
  return facts.oneJump && facts.undoable && puzzle.board.pieces.mayAttack &&
         puzzle.board.pieces.uniform() && puzzle.exact();
}

StagedSearch::StagedSearch(const Puzzle& puzzle, const Limits& limits)
    : Search(puzzle, limits), graph_(Graph::of(puzzle.board)), position_(puzzle.start) {
  for (const Square square : graph_.squares) {
    distances_[square] =
        Distances(puzzle.board, puzzle.board.pieces.pieceOf(0), SquareSet::of(square));
  }
}

bool StagedSearch::advance(Work& work) {
  constexpr int costToBegin = 2000;
  while (!ended() && !work.spent()) {
    if (!search_) {
      work.spend(costToBegin);
      beginStage();
      continue;
    }
    const bool over = delegate(*search_, work);
    if (over && search_->result().moves) {
      for (const Move move : *search_->result().moves)
        position_ = position_.after(moves_.emplace_back(move));
      settled_.add(target_);
      search_.reset();
    } else if (over && checkMemory(!search_->result().starved)) {
      tryNextPiece();
    }
  }
  return ended();
}

void StagedSearch::beginStage() {
  const Position& goal = puzzle().goal;
  if (position_ == goal) {
    if (std::cmp_less_equal(moves_.size(), limits().maxMoves)) return endFound(moves_);
    return end(Status::Undecided, Message(phrase::limitUnproved, {limits().maxMoves}));
  }
  // The square with the fewest ways in, and of those the farthest from where the work will end.
  const Distances fromEnd(puzzle().board, puzzle().board.pieces.pieceOf(0),
                          puzzle().board.emptyIn(goal));
  target_ = leastOf(goal.occupied() - settled_, [&](Square square) {
    return std::pair{(graph_.neighbours[square] - settled_).size(), -fromEnd.to(square)};
  });
  if (!position_.differingFrom(goal).has(target_)) return settled_.add(target_);
  room_ = roomToMove();
  deadEnd_ = {};
  for (SquareSet next = SquareSet::of(target_); next.size() == 1;) {
    const SquareSet beyond = (graph_.around(next) & room_) - deadEnd_;
    if (beyond.size() == 1) deadEnd_ = deadEnd_ | next;
    next = beyond;
  }
  untried_ = candidates();
  patience_ = 2000;
  tryNextPiece();
}

// The squares that are not settled, and as few others as make what is left solvable.
SquareSet StagedSearch::roomToMove() const {
  Puzzle rest = puzzle();
  for (SquareSet room = graph_.squares - settled_;;) {
    rest.board.squares = room;
    rest.start = position_.within(room);
    rest.goal = puzzle().goal.within(room);
    const SquareSet beside = graph_.around(room) - room;
    if (beside.empty() || !findObstacle(rest)) return room;
    room.add(leastOf(beside, [&](Square square) {
      return std::pair{-(graph_.neighbours[square] & room).size(), distances_[target_].to(square)};
    }));
  }
}

SquareSet StagedSearch::candidates() const {
  return (position_.squaresOf(puzzle().goal.kindOn(target_)) & graph_.partWith(target_, room_)) -
         settled_;
}

// The nearest piece of the right kind may be unable to come, so each gets a turn, and then a longer
// one. On a ring none can come alone, so the last turn of a round is for all the pieces together.
void StagedSearch::tryNextPiece() {
  const PieceKind kind = puzzle().goal.kindOn(target_);
  const SquareSet part = graph_.partWith(target_, room_);
  const bool together = untried_.empty();
  const SquareSet tracked = together ? part : part & settled_;
  Puzzle stage{puzzle().board, position_.within(tracked), puzzle().goal.within(tracked)};
  if (together) {
    untried_ = candidates();
    patience_ *= 4;
  } else {
    const Square chosen =
        leastOf(untried_, [this](Square square) { return distances_[target_].to(square); });
    untried_ = untried_ - SquareSet::of(chosen);
    stage.start.place(kind, chosen);
    stage.goal.place(kind, target_);
  }
  PieceSet& pieces = stage.board.pieces;
  pieces = {.labels = {}, .kinds = pieces.kinds, .piece = pieces.pieceOf(0)};
  stage.board.squares = part;
  matching_.emplace(stage);

  const SquareSet others = (position_.occupied() & part) - stage.start.occupied();
  for (const Square square : others) stage.start.place(pieces.kinds, square);
  ++pieces.kinds;
  stage.free = stage.board.emptyIn(stage.goal);
  const Limits allowed{.maxNodes = patience_, .maxMemory = limits().maxMemory};
  search_ = SearchMaker().make({stage, {Algorithm::Greedy}, allowed, nullptr, this});
}

// The way that the stage's pieces have to go, and then that of an empty square to one of them. A
// dead end has to be emptied first, from its far end, since nothing can pass the piece in there.
int StagedSearch::estimate(const Puzzle& stage, const Position& position) {
  constexpr int movesPerJump = 3;
  const auto others = static_cast<PieceKind>(stage.board.pieces.kinds - 1);
  const SquareSet astray =
      (position.differingFrom(stage.goal) & position.occupied()) - position.squaresOf(others);
  int jumps = 0;
  for (SquareSet rest = astray; !rest.empty();) {
    const PieceKind kind = position.kindOn(rest.first());
    jumps += matching_->jumpsOf(kind, position.squaresOf(kind));
    rest = rest - position.squaresOf(kind);
  }
  if (astray.empty()) return 0;

  const Distances& fromTarget = distances_[target_];
  const int coming =
      fromTarget.to(leastOf(astray, [&](Square piece) { return fromTarget.to(piece); }));
  int blocking = 0;
  for (const Square square : deadEnd_& position.squaresOf(others)) {
    if (fromTarget.to(square) < coming) blocking += deadEnd_.size() - fromTarget.to(square);
  }
  int nearest = gridSize;
  for (const Square empty :
       stage.board.emptyIn(position) - (blocking > 0 ? deadEnd_ : SquareSet())) {
    for (const Square wanting : blocking > 0 ? SquareSet::of(target_) : astray)
      nearest = std::min(nearest, distances_[wanting].to(empty));
  }
  return movesPerJump * (jumps + 4 * blocking) + nearest;
}

}  // namespace knights
