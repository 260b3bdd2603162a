// The lean module is linked with these in place of position_reader.cpp, which leaves the grammar
// out of it. The full module reads any text that is not in a plain form.
#include "../request.hpp"
#include "knights/notation/plain_reader.hpp"
#include "knights/notation/position_reader.hpp"

namespace knights {

Expected<Setup> readPosition(std::string_view text, Warnings& /*warnings*/,
                             const std::optional<Setup>& /*givenGoal*/) {
  if (const std::optional<Setup> setup = readPlainPosition(text)) return *setup;
  return wasm::needsFullModule();
}

Expected<Setup> readGoal(std::string_view text, Warnings& warnings) {
  return readPosition(text, warnings);
}

std::optional<Setup> sketchPosition(std::string_view text) { return readPlainPosition(text); }

}  // namespace knights
