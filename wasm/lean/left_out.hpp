#pragma once

#include <algorithm>
#include <cstdint>

#include "knights/search/search.hpp"

namespace knights::wasm {

// Set when the lean module is asked for a search that it leaves out. Without a helpful one, the
// plan's other searches may still decide the puzzle.
enum class Lack : std::uint8_t { None, Helpful, Essential };
inline Lack lack = Lack::None;

// Stands for such a search. It ends at once, so that a plan goes on to its others.
class LeftOut : public Search {
 public:
  explicit LeftOut(Lack kind) : Search(Limits()) {
    lack = std::max(lack, kind);
    end(Status::Undecided, std::nullopt);
  }
  bool advance(Work& /*work*/) override { return true; }

 private:
  [[nodiscard]] std::uint64_t memory() const override { return 0; }
};

}  // namespace knights::wasm
