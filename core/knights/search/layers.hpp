#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "knights/base/buffer.hpp"
#include "knights/base/pile.hpp"
#include "knights/board/board.hpp"

namespace knights {

// The positions that a search has seen, each once, numbered in the order they came and grouped by
// their number of moves from the first.
class Layers {
 public:
  enum class Added : std::uint8_t { New, Duplicate, NoMemory };

  // Adds to the last layer.
  Added add(const Position& position);
  void beginLayer() { starts_.push_back(size()); }

  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  const Position& operator[](std::size_t number) const { return positions_[number]; }
  [[nodiscard]] std::optional<std::size_t> find(const Position& position) const;

  [[nodiscard]] int lastDepth() const { return static_cast<int>(starts_.size()) - 1; }
  // The number of a layer's first position; past the last layer, size().
  [[nodiscard]] std::size_t startOf(int depth) const {
    return depth <= lastDepth() ? starts_[static_cast<std::size_t>(depth)] : size();
  }
  [[nodiscard]] std::size_t sizeOf(int depth) const { return startOf(depth + 1) - startOf(depth); }

  // The moves from the first position to one that has been added. No parents are stored: any
  // neighbour in the layer before will do.
  [[nodiscard]] std::vector<Move> pathTo(const Board& board, Position position) const;

  [[nodiscard]] std::uint64_t memory() const { return positions_.bytes() + indexBytes_; }

 private:
  struct Slot {
    std::uint32_t hash;
    std::uint32_t numberPlusOne;  // 0 in a free slot
  };

  // The hash table is cut into shards that grow one by one, so that no step of a search is long.
  struct Shard {
    Buffer<Slot> slots;
    std::size_t used = 0;
  };

  [[nodiscard]] std::size_t slotFor(const Shard& shard, std::uint32_t hash,
                                    const Position& position) const;
  bool grow(Shard& shard);

  Pile<Position> positions_;
  std::vector<std::size_t> starts_{0};
  std::array<Shard, 64> shards_;
  std::uint64_t indexBytes_ = 0;
};

}  // namespace knights
