#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "knights/base/buffer.hpp"

namespace knights {

// A list that grows a chunk at a time, so that it is never copied and holds little to spare.
template <class Item>
class Pile {
 public:
  // Returns false when memory has run out.
  [[nodiscard]] bool push(const Item& item) {
    if (size_ == chunks_.size() * chunkSize) {
      Buffer<Item> chunk(chunkSize);
      if (!chunk) return false;
      chunks_.push_back(std::move(chunk));
    }
    (*this)[size_++] = item;
    return true;
  }

  void clear() { size_ = 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint64_t bytes() const {
    return std::uint64_t{chunks_.size()} * chunkSize * sizeof(Item);
  }
  Item& operator[](std::size_t index) { return chunks_[index / chunkSize][index % chunkSize]; }
  const Item& operator[](std::size_t index) const {
    return chunks_[index / chunkSize][index % chunkSize];
  }

 private:
  static constexpr std::size_t chunkSize = 1024;

  std::vector<Buffer<Item>> chunks_;
  std::size_t size_ = 0;
};

}  // namespace knights
