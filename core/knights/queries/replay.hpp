#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "knights/model/puzzle.hpp"
#include "knights/notation/move_reader.hpp"

// Moves as people write them, under a puzzle's rules.
namespace knights {

// What came of playing a written list from a puzzle's start.
struct Replay {
  struct Played {
    Move move;
    std::string text;  // with the route that was written
    std::string comment;
  };

  std::vector<Played> moves;     // up to the first that is illegal
  Position position;             // after those
  std::size_t length = 0;        // of the whole list, as the rules count moves
  std::optional<Message> fault;  // why the next is illegal
};

// Where a run is one move, jumps in a row by one knight are joined. Elsewhere each jump is a move.
Replay replay(const Puzzle& puzzle, const MoveList& list);

// A legal move's text, with a shortest route: "a1-b3-c1".
std::string writeRoute(const Board& board, const Position& position, Move move);
// The same for moves that are made one after another from the puzzle's start.
std::vector<std::string> writeRoutes(const Puzzle& puzzle, std::span<const Move> moves);

}  // namespace knights
