#pragma once

#include "../../left_out.hpp"
#include "knights/rules/any_rules.hpp"

// In place of the core's header. A hint needs distances, but no count of the solutions.
namespace knights {
inline namespace lean {

struct BigCount {
  static std::string decimal() { return "0"; }
};

struct SolutionCounter final : wasm::LeftOut {
  explicit SolutionCounter(const auto&... /*unused*/) : LeftOut(wasm::Lack::Essential) {}
  static int costFor(const Puzzle& /*puzzle*/) { return 1; }
  static BigCount count() { return {}; }
};

}  // namespace lean
}  // namespace knights
