#pragma once

#include "knights/interface/json_writer.hpp"
#include "knights/watch/watch.hpp"

namespace knights::watch {

// Each writes members into an object that the caller has begun. wasm/watch/types.ts describes them.

// A `Frame`: all that a view shows of the watch's step. The watch must have begun.
void writeFrame(JsonWriter& json, const Watch& watch);
// An `Ending`, of a run that has ended.
void writeEnding(JsonWriter& json, const Puzzle& puzzle, const Run& run);

}  // namespace knights::watch
