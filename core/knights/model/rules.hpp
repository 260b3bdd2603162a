#pragma once

#include <concepts>

#include "knights/model/puzzle.hpp"

namespace knights {

// What a set of rules guarantees. Every shortcut that depends on the rules asks here.
struct RuleFacts {
  // A move is one jump. Then all solutions have the same parity, which oddDistance() gives, and a
  // lower bound on the jumps that are left is one on the moves.
  bool oneJump;
  // Every move can be taken back by the next, so no move raises the distance by more than 1.
  bool undoable;
  // Which moves a knight has depends only on the squares that it can reach, so parts of the board
  // that no jump joins are separate puzzles.
  bool separable;
};

// The rules say what a move is, and searches take them as a template parameter. They are made from
// a puzzle; those made from puzzle.reversed() give the moves that lead into a position, backwards.
template <class R>
concept Rules = requires(const R rules, Puzzle puzzle, Move move) {
  R(puzzle);
  { rules.facts() } -> std::same_as<RuleFacts>;
  // Which knights can move to each empty square: see MoveCursor.
  { rules.reach(puzzle.board, puzzle.start) } -> std::same_as<typename R::Reach>;
  // Whether IDA* may skip the second move after the first, and still find a shortest solution.
  // At the start, the first is Move{}.
  { rules.redundant(move, move) } -> std::same_as<bool>;
};

template <Rules R>
using Moves = MoveCursor<typename R::Reach>;

// The legal moves of a position.
template <Rules R>
constexpr Moves<R> movesIn(const R& rules, const Board& board, const Position& position) {
  return {rules.reach(board, position), board.emptyIn(position)};
}

}  // namespace knights
