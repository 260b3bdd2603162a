#pragma once

#include "knights/interface/json_writer.hpp"
#include "knights/judge/comparer.hpp"
#include "knights/judge/stress.hpp"

namespace knights {

// Each writes members into an object that the caller has begun, and may add to.
void writeMembers(JsonWriter& json, const Comparison& comparison);
void writeMembers(JsonWriter& json, const StressResult& result);

// The lists of a comparison's cases, for a page to show.
void writeCases(JsonWriter& json, JudgeFormat format, const Comparison& comparison);

}  // namespace knights
