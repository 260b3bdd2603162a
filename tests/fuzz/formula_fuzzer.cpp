#include <cmath>
#include <cstdint>
#include <string>

#include "chunks.hpp"
#include "knights/formula/formula.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knights;
  const std::string text(reinterpret_cast<const char*>(data), size);
  const Expected<Formula> formula = Formula::parse(text);
  if (!formula) {
    const int column = formula.error().place().column;
    fuzz::require(column >= 1 && static_cast<std::size_t>(column) <= size + 1);
    for (const char c : formula.error().text()) fuzz::require(isPrintable(c));
    return 0;
  }

  // Taking a formula from itself leaves nothing, whatever its operators are.
  const Measures measures{{0, 3, 3, 4, 9, 11, 13, 15}, 1};
  const Formula::Outcome outcome = formula->evaluate(measures);
  const Expected<Formula> difference = Formula::parse(text + "-(" + text + ")");
  if (difference && outcome.zeroDivision == 0 && std::isfinite(outcome.value)) {
    fuzz::require(difference->evaluate(measures).value == 0);
  }
  return 0;
}
