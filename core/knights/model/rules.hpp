#pragma once

#include <concepts>

#include "knights/model/puzzle.hpp"

namespace knights {

// From the start or from the goal.
enum class Direction : std::uint8_t { Forward, Backward };

constexpr Direction opposite(Direction direction) {
  return direction == Direction::Forward ? Direction::Backward : Direction::Forward;
}

// What a puzzle's rules, pieces and goal guarantee. Every shortcut that depends on them asks here.
struct RuleFacts {
  // A move is one jump or slide, so a lower bound on those that are left is one on the moves.
  bool oneJump;
  // All solutions have the same parity, which oddDistance() gives.
  bool parity;
  // Every move can be taken back by the next, so no move raises the distance by more than 1. And
  // parts of the board that no move joins are separate puzzles.
  bool undoable;
  // Two moves in a row that share no square can be made in either order. That fails where one
  // can clear a line for the other, or end an attack.
  bool commuting;
};

constexpr RuleFacts factsOf(const Puzzle& puzzle) {
  const PieceSet& pieces = puzzle.board.pieces;
  bool anySlides = false;
  bool allChangeShade = true;
  for (PieceKind kind = 0; kind < (pieces.lettered ? pieces.kinds : 1); ++kind) {
    anySlides = anySlides || slides(pieces.pieceOf(kind));
    allChangeShade = allChangeShade && changesShade(pieces.pieceOf(kind));
  }
  // With one empty square, a run has nowhere to go after its first jump.
  const bool oneJump =
      puzzle.rules != RuleSet::Runs || puzzle.board.emptyIn(puzzle.start).size() <= 1;
  return {.oneJump = oneJump,
          .parity = oneJump && allChangeShade && puzzle.exact(),
          .undoable = !puzzle.takesTurns(),
          .commuting = oneJump && !puzzle.takesTurns() && !anySlides && pieces.mayAttack};
}

// The least length from `moves` on that a solution can have. Under turns each side makes half the
// moves, and the parity of each side's is known, so only one length in four is possible.
constexpr int leastPossible(const Puzzle& puzzle, int moves) {
  if (!puzzle.takesTurns() || !factsOf(puzzle).parity) return moves;
  const auto isOdd = [](SquareSet from, SquareSet to) {
    return oddDistance({from, {}}, {to, {}}) ? 1 : 0;
  };
  const int white = isOdd(puzzle.start.white, puzzle.goal.white);
  const int black = isOdd(puzzle.start.black, puzzle.goal.black);
  const bool whiteFirst = puzzle.rules == RuleSet::WhiteFirst;
  while ((moves + 1) / 2 % 2 != (whiteFirst ? white : black) ||
         moves / 2 % 2 != (whiteFirst ? black : white))
    ++moves;
  return moves;
}

// The rules say what a move is, and searches take them as a template parameter. Those made for
// Direction::Backward give the moves that lead into a position, reversed.
template <class R>
concept Rules = requires(const R rules, Puzzle puzzle, typename R::State state, Move move) {
  R(puzzle, Direction::Forward);
  // Which pieces can move to each empty square: see MoveCursor.
  { rules.reach(puzzle.board, state) } -> std::same_as<typename R::Reach>;
  { rules.after(state, move) } -> std::same_as<typename R::State>;
  { rules.isGoal(puzzle, state) } -> std::same_as<bool>;
  // Whether IDA* may skip the second move after the first, and still find a shortest solution.
  // At the start, the first is Move{}.
  { rules.redundant(move, move) } -> std::same_as<bool>;
};

template <Rules R>
using Moves = MoveCursor<typename R::Reach>;

// The legal moves of a position.
template <Rules R>
constexpr Moves<R> movesIn(const R& rules, const Board& board, const typename R::State& position) {
  return {rules, board, position};
}

}  // namespace knights
