#include "knights/base/buffer.hpp"

namespace knights {

// calloc, because fresh pages from the system are zero already and cost nothing until touched.
void* allocateZeroed(std::size_t count, std::size_t size) {
  constexpr std::size_t headroom = 1 << 20;
  thread_local std::size_t sinceProbe = 0;

  void* const block = std::calloc(count, size);
  if (block == nullptr || (sinceProbe += count * size) < headroom / 4) return block;
  void* volatile const probe = std::malloc(headroom);  // volatile, or it would be optimised away
  if (probe == nullptr) {
    sinceProbe = headroom;
    std::free(block);
    return nullptr;
  }
  std::free(probe);
  sinceProbe = 0;
  return block;
}

}  // namespace knights
