#pragma once

#include <optional>
#include <vector>

#include "knights/judge/pacer.hpp"

namespace knights {

// Cases on which a program failed, and the run that showed it.
struct Counterexample {
  std::vector<TestCase> cases;
  Trial trial;
};

struct Shrunk {
  // None if the batch was only slow.
  std::optional<Counterexample> counterexample;
  // The cases at the front of the batch that have been tried. Without a counterexample, they pass.
  std::size_t tried = 0;
};

// The judges' own files have no more cases than this.
inline constexpr std::size_t judgeFileCases = 10;

// Cuts a batch that `failed` down to one case, or to as few as still fail together.
Shrunk shrink(Pacer& pacer, Batch batch, Trial failed);

}  // namespace knights
