#pragma once

#include <string>

#include "knights/formula/assessor.hpp"
#include "knights/interface/json_writer.hpp"

namespace knights {

// Writes an `Assessment` of wasm/assess-types.ts into an object that the caller has begun.
void writeMembers(JsonWriter& json, const Assessor& assessor);

// A number that is not negative, with `places` decimals.
std::string withDecimals(double number, int places);

}  // namespace knights
