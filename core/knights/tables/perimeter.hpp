#pragma once

#include <cstdint>
#include <optional>

#include "knights/base/buffer.hpp"
#include "knights/base/task.hpp"
#include "knights/tables/pattern.hpp"

namespace knights {

// The positions near the standard goal with their distances, in a hash table. It answers a judge's
// question, "how many moves, if no more than the limit?", by looking three moves out from the case.
// That gives no moves, and takes about half the time of IDA* on pattern tables.
class Perimeter final : public Task {
 public:
  static constexpr std::uint64_t mostMemory = 4 << 20;

  // `limit` is from 3 to 15. It takes no memory until it is advanced.
  explicit Perimeter(int limit) : depth_(limit - lookAhead) {}

  // Also ends when memory runs out, and may be called again to retry.
  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] bool ready() const { return distance_ > depth_; }
  // Needs ready(). Nothing means that the position is past the limit.
  [[nodiscard]] std::optional<int> distanceOf(const Position& position) const;

 private:
  static constexpr int lookAhead = 3;

  // A position, and where its empty square was a move ago.
  struct Trail {
    Key key;
    Square empty;
    Square previous;
  };

  static Trail* extend(const Trail& trail, Trail* out);
  static std::uint32_t codeOf(const Trail& trail);
  [[nodiscard]] std::size_t slotOf(std::uint32_t code) const;
  bool begin();
  void add(const Trail& trail);

  int depth_;
  int slotBits_ = 0;
  Buffer<std::uint32_t> slots_;  // a code with its distance in the low 4 bits, or 0
  Buffer<Trail> queue_;
  std::size_t head_ = 0;
  std::size_t layerEnd_ = 0;
  std::size_t tail_ = 0;
  int distance_ = 0;  // of the positions that are being added
};

}  // namespace knights
