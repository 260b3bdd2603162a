#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace knights {

// 128 bits in one register: SSE2, NEON or WebAssembly SIMD, as the compiler's target has it.
using Vector [[gnu::vector_size(16)]] = std::uint64_t;
// The same register as four words.
using Quad [[gnu::vector_size(16)]] = std::uint32_t;

// 4 kB of a bitmap. Its 32,768 bits are numbered by 15 index bits:
//
//    14 13 12 11 10  9  8  7   6  5  4  3  2  1  0
//   └────── which vector ───┘ └──── which lane ───┘
//
// A move exchanges two bits of a position's index. The functions below do that to every position
// of a block at once.
struct alignas(64) Block {
  static constexpr int laneBits = 7;
  static constexpr int indexBits = 15;
  static constexpr unsigned size = 1U << (indexBits - laneBits);

  std::array<Vector, size> vectors;

  // A bit of a bitmap that starts at `blocks`, as 0 or 1.
  static std::uint32_t bitAt(const Block* blocks, std::uint32_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(blocks) + index / 64 * sizeof word,
                sizeof word);
    return word >> index % 64 & 1;
  }
  [[nodiscard]] bool has(std::uint32_t index) const {
    return bitAt(this, index % (1U << indexBits)) != 0;
  }
  void add(std::uint32_t index) {
    vectors[index >> laneBits & (size - 1)][index >> 6 & 1] |= std::uint64_t{1} << (index & 63);
  }
};

// Each of these ORs into `out[v]` for every vector number v that has none of the bits in `fixed`.

// From `source[v]`, as it is.
void orCopied(Vector* out, const Vector* source, unsigned fixed);

// Lanes whose index has `laneBit` clear take from `white[v]`, and the others from `black[v]`.
// Both take the lane that has `colour` in that bit.
void orLaneExchanged(Vector* out, const Vector* white, const Vector* black, unsigned fixed,
                     int laneBit, bool colour);

// Positions whose index within the block has an even number of bits take from `even[v]`, and the
// others from `odd[v]`.
void orByParity(Vector* out, const Vector* even, const Vector* odd, unsigned fixed);

// ORs into `out` the mirror image of every position of `block`, in the complete table's layout.
// `oddBlock` is whether the block's own number has an odd number of bits.
void orMirrored(Block& out, const Block& block, bool oddBlock);

// The lanes of four neighbouring vectors.
using LaneMask = std::array<Vector, 4>;

// Both add the positions of `found` to `reached`, and leave in `found` just those that were new.

// Returns whether there were any.
bool keepNew(Block& found, Block& reached);

// Takes only valid positions, adds the new ones to `marked` too if that is not null, and returns
// their number. `valid[n]` masks the vectors from v to v + 3 where v has n bits.
std::uint32_t keepAndCountNew(Block& found, Block& reached, const LaneMask* valid, Block* marked);

// In the complete table's layout opposite squares have neighbouring bits, so a position's mirror
// image has each pair exchanged and every bit inverted.
constexpr std::uint32_t mirrorBits(std::uint32_t bits, int count) {
  return ~((bits & 0x555555) << 1 | (bits & 0xaaaaaa) >> 1) & ((1U << count) - 1);
}

}  // namespace knights
