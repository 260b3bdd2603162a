#include "knights/notation/make_puzzle.hpp"

#include "knights/model/writer.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/notation/piece_signs.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

bool allDiffer(const Board& board, const Position& position) {
  return !board.pieces.sided() && board.pieces.kinds == position.occupied().size() &&
         board.emptyIn(position).size() == 1;
}

Message noGoal(const Setup& start) {
  const Board& board = start.board;
  if (start.slip) return *start.slip;
  if (!board.pieces.twoColoursOfKnight()) {
    if (!board.emptyIn(start.position).empty()) return Message({start.line}, phrase::noGoalFollows);
    return Message({start.line}, phrase::noEmptySquare, {board.rows, board.columns});
  }
  if (board == standard::board && board.emptyIn(start.position).size() <= 2)
    return wrongKnights(start);
  return Message(
      {start.line}, phrase::noDefaultGoal,
      {board.rows, board.columns, start.position.white.size(), start.position.black.size()});
}

// Why the goal cannot be made of the start's pieces, if it cannot.
std::optional<Message> faultInPieces(const Puzzle& puzzle, Place place) {
  const PieceSet& pieces = puzzle.board.pieces;
  const Position& start = puzzle.start;
  const Position& goal = puzzle.goal;
  for (PieceKind kind = 0; kind < pieces.kinds; ++kind) {
    if (puzzle.spare(kind) == 0 || (puzzle.spare(kind) > 0 && !puzzle.free.empty())) continue;
    if (pieces.twoColoursOfKnight()) {
      return Message(
          place, phrase::goalKnights,
          {start.white.size(), start.black.size(), goal.white.size(), goal.black.size()});
    }
    return Message(
        place, phrase::goalPieces,
        {start.squaresOf(kind).size(), writeKind(pieces, kind), goal.squaresOf(kind).size()});
  }
  const int spare = start.occupied().size() - goal.occupied().size();
  if (spare > puzzle.free.size())
    return Message(place, phrase::goalRoom, {spare, puzzle.free.size()});
  return std::nullopt;
}

}  // namespace

NamedGoals::NamedGoals(const Board& board, const Position& start) {
  if (allDiffer(board, start)) {
    SquareSet squares = board.squares;
    ordered.emplace();
    for (PieceKind kind = 0; kind < board.pieces.kinds; ++kind)
      ordered->place(kind, squares.takeFirst());
  }
  if (!board.pieces.sided()) return;
  if (!board.pieces.lettered && standard::fits({board.rows, board.columns, board.squares}, start))
    standard = standard::goal;
  for (PieceKind white = 0; white < board.pieces.kinds; white += 2) {
    if (start.squaresOf(white).size() != start.squaresOf(white + 1).size()) return;
  }
  swapped = start.withColoursSwapped();
}

Expected<Puzzle> makePuzzle(const Setup& start, const std::optional<Setup>& goal) {
  const Board& board = start.board;
  const Place place{start.line};
  if (!goal) {
    if (start.goal) return Puzzle{board, start.position, *start.goal, {}, start.free};
    const std::optional<Position> assumed = NamedGoals(board, start.position).assumed();
    if (assumed) return Puzzle{board, start.position, *assumed};
    return noGoal(start);
  }
  if (board.rows != goal->board.rows || board.columns != goal->board.columns) {
    return Message(place, phrase::goalSize,
                   {board.rows, board.columns, goal->board.rows, goal->board.columns});
  }
  if (const SquareSet differ = board.squares ^ goal->board.squares; !differ.empty()) {
    return Message(place, phrase::goalShape, {writeSquare(board, differ.first())});
  }

  // The goal may show fewer kinds than the start, and so have numbered them otherwise.
  Puzzle puzzle{board, start.position, {}, {}, goal->free};
  for (const Square square : goal->position.occupied()) {
    const PieceKind own = goal->position.kindOn(square);
    const std::optional<PieceKind> kind = kindOf(board.pieces, signOf(goal->board.pieces, own));
    if (!kind) {
      return Message(place, phrase::goalPieces,
                     {0, writeKind(goal->board.pieces, own), goal->position.squaresOf(own).size()});
    }
    puzzle.goal.place(*kind, square);
  }
  if (const std::optional<Message> fault = faultInPieces(puzzle, place))
    return start.slip.value_or(*fault);
  return puzzle;
}

std::optional<Message> doubtAboutGoal(const Setup& start) {
  if (start.goal || start.signs == Signs::Numbers) return std::nullopt;
  if (start.position.occupied().empty()) return Message({start.line}, phrase::digitsAsGaps);
  // Whoever writes letters or glyphs is more likely copying a book or a game than a judge's case.
  const NamedGoals goals(start.board, start.position);
  if (!goals.standard || goals.standard == goals.swapped) return std::nullopt;
  return Message(
      {start.line}, phrase::goalAssumed,
      {writePosition(start.board, *goals.standard), writePosition(start.board, *goals.swapped)});
}

bool mayBeTiles(const Board& board, const Position& position) {
  return allDiffer(board, position) && board.squares.size() == board.rows * board.columns;
}

}  // namespace knights
