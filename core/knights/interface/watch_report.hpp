#pragma once

#include "knights/interface/json_writer.hpp"
#include "knights/queries/replay.hpp"
#include "knights/watch/watch.hpp"

namespace knights::watch {

// Each writes members into an object that the caller has begun. wasm/watch-types.ts describes them.

// A `Frame`: all that a view shows of the watch's step. The watch must have begun.
void writeFrame(JsonWriter& json, const Watch& watch);
// An `Ending`, of a run that has ended.
void writeEnding(JsonWriter& json, const Puzzle& puzzle, const Run& run);

// The parts of a frame that are particular to a search with an open list.
void writeLists(JsonWriter& json, const Watch& watch, const Lists& lists);

// The text of the move that led to `position`.
inline std::string writeArrival(const Board& board, const Position& position, Move move) {
  return writeRoute(board, position.after(move.reversed()), move);
}

}  // namespace knights::watch
