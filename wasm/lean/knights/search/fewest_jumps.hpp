#pragma once

#include "../../left_out.hpp"

// In place of the core's header. The search serves only the rule of runs.
namespace knights {
inline namespace lean {

struct FewestJumps final : wasm::LeftOut {
  explicit FewestJumps(const auto&... /*unused*/) : LeftOut(wasm::Lack::Essential) {}
};

}  // namespace lean
}  // namespace knights
