#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

namespace knights {

// Null if it would take the last of the memory. Some is always left for ordinary containers, so
// that a search that has run out can still hand over and report its best solution.
void* allocateZeroed(std::size_t count, std::size_t size);

// A zeroed array that is left empty when memory runs out, where std::vector would end a program
// that has no exceptions. Everything that grows with a search is kept in Buffers.
template <class Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  Buffer() = default;

  explicit Buffer(std::size_t size) : block_(allocateZeroed(size + 1, sizeof(Item))) {
    void* start = block_.get();
    if (start == nullptr) return;
    std::size_t room = (size + 1) * sizeof(Item);
    items_ = static_cast<Item*>(std::align(alignof(Item), size * sizeof(Item), start, room));
    size_ = size;
  }

  explicit operator bool() const { return block_ != nullptr; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Item); }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  Item* items_ = nullptr;
  std::size_t size_ = 0;
};

// A vector that grows by chunks of a fixed size. Growing never copies it, and little is unused.
template <class Item>
class ChunkedVector {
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

  Item pop() { return (*this)[--size_]; }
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
