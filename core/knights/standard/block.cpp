#include "knights/standard/block.hpp"

#include <bit>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace knights {
namespace {

// The widest register that the build may use: one, two or four vectors.
#if defined(__AVX512BW__)
using Wide [[gnu::vector_size(64)]] = std::uint64_t;
#elif defined(__AVX2__)
using Wide [[gnu::vector_size(32)]] = std::uint64_t;
#else
using Wide = Vector;
#endif

template <class Register>
constexpr unsigned vectorsIn = sizeof(Register) / 16;

// The lanes of a 64-bit word whose index has bit 0, 1, … 5 set.
constexpr std::array<std::uint64_t, 6> lanesWithBit{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                                    0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                                    0xffff0000ffff0000, 0xffffffff00000000};
// The lanes of a word whose index has an odd number of bits.
constexpr std::uint64_t oddInWord = 0x6996966996696996;

// A table, because plain x86-64 has no instruction for it.
constexpr std::array<std::uint8_t, Block::size> bitsIn = [] {
  std::array<std::uint8_t, Block::size> counts{};
  for (unsigned v = 0; v < Block::size; ++v)
    counts[v] = static_cast<std::uint8_t>(std::popcount(v));
  return counts;
}();

template <class Register>
Register load(const Vector* from) {
  Register value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class Register>
void orInto(Vector* to, Register value) {
  value |= load<Register>(to);
  std::memcpy(to, &value, sizeof value);
}

// The loop behind every move: out[v] |= combine(a[v], b[v], v), for each v without `fixed` bits.
template <class Register, unsigned Run, class Combine>
void orRuns(Vector* out, const Vector* a, const Vector* b, unsigned fixed, Combine combine) {
  const unsigned free = (Block::size - Run) & ~fixed;
  std::size_t v = 0;
  do {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Run; i += vectorsIn<Register>) {
      orInto(out + v + i, combine(load<Register>(a + v + i), load<Register>(b + v + i), v + i));
    }
    v = (v - free) & free;  // the next subset of `free`
  } while (v != 0);
}

// Takes four vectors a step where they lie side by side.
template <class Register = Wide, class Combine>
void orEach(Vector* out, const Vector* a, const Vector* b, unsigned fixed, Combine combine) {
  if (fixed % 4 == 0) {
    orRuns<Register, 4>(out, a, b, fixed, combine);
  } else {
    orRuns<Vector, 1>(out, a, b, fixed, combine);
  }
}

// Exchanges the lanes of `low` with those `distance` above them.
Vector exchangeLanes(Vector lanes, Vector low, int distance) {
  const Vector differ = (lanes ^ lanes >> distance) & low;
  return lanes ^ differ ^ differ << distance;
}

// Exchanges and inverts index bits 3 and 4, and 5 and 6, which moves whole bytes.
Vector mirrorBytes(Vector lanes) {
#ifdef __wasm_simd128__
  const auto bytes = reinterpret_cast<v128_t>(lanes);
  return reinterpret_cast<Vector>(
      wasm_i8x16_shuffle(bytes, bytes, 15, 13, 14, 12, 7, 5, 6, 4, 11, 9, 10, 8, 3, 1, 2, 0));
#else
  constexpr Vector bits34 = Vector{} + ~(lanesWithBit[3] | lanesWithBit[4]);
  const auto words = reinterpret_cast<Quad>(exchangeLanes(lanes, bits34, 8 + 16));
  return reinterpret_cast<Vector>(Quad{words[3], words[1], words[2], words[0]});
#endif
}

// The number of bits in each byte.
Wide bitsPerByte(Wide lanes) {
#ifdef __wasm_simd128__
  return reinterpret_cast<Wide>(wasm_i8x16_popcnt(reinterpret_cast<v128_t>(lanes)));
#else
  lanes -= lanes >> 1 & 0x5555555555555555;
  lanes = (lanes & 0x3333333333333333) + (lanes >> 2 & 0x3333333333333333);
  return (lanes + (lanes >> 4)) & 0x0f0f0f0f0f0f0f0f;
#endif
}

template <bool Mark>
std::uint32_t keepAndCount(Vector* found, Vector* reached, const LaneMask* valid, Vector* marked) {
  Wide total{};  // in 16-bit fields
  for (std::size_t v = 0; v < Block::size; v += 16) {
    const LaneMask* masks = valid + bitsIn[v];
    Wide bytes{};
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; i += vectorsIn<Wide>) {
      const Wide fresh = load<Wide>(found + v + i) & load<Wide>(&masks[bitsIn[i / 4]][i % 4]) &
                         ~load<Wide>(reached + v + i);
      orInto(reached + v + i, fresh);
      if constexpr (Mark) orInto(marked + v + i, fresh);
      std::memcpy(found + v + i, &fresh, sizeof fresh);
      bytes += bitsPerByte(fresh);
    }
    total += (bytes & 0x00ff00ff00ff00ff) + (bytes >> 8 & 0x00ff00ff00ff00ff);
  }
  std::uint64_t fields = 0;
  for (unsigned word = 0; word < 2 * vectorsIn<Wide>; ++word) fields += total[word];
  return static_cast<std::uint32_t>(fields * 0x0001000100010001 >> 48);
}

}  // namespace

void orCopied(Vector* out, const Vector* source, unsigned fixed) {
  orEach(out, source, source, fixed, [](auto lanes, auto, std::size_t) { return lanes; });
}

void orLaneExchanged(Vector* out, const Vector* white, const Vector* black, unsigned fixed,
                     int laneBit, bool colour) {
  if (laneBit == Block::laneBits - 1) {  // it chooses between a vector's two words
    const auto lows = [](Vector w, Vector b, std::size_t) { return Vector{w[0], b[0]}; };
    const auto highs = [](Vector w, Vector b, std::size_t) { return Vector{w[1], b[1]}; };
    return colour ? orEach<Vector>(out, white, black, fixed, highs)
                  : orEach<Vector>(out, white, black, fixed, lows);
  }
  const std::uint64_t set = lanesWithBit[laneBit];
  const int distance = 1 << laneBit;
  const auto down = [=](auto w, auto b, std::size_t) { return (w & set) >> distance | (b & set); };
  const auto up = [=](auto w, auto b, std::size_t) { return (w & ~set) | (b & ~set) << distance; };
  return colour ? orEach(out, white, black, fixed, down) : orEach(out, white, black, fixed, up);
}

void orByParity(Vector* out, const Vector* even, const Vector* odd, unsigned fixed) {
  orEach<Vector>(out, even, odd, fixed, [](Vector e, Vector o, std::size_t v) {
    static constexpr std::array oddLanes{Vector{oddInWord, ~oddInWord},
                                         Vector{~oddInWord, oddInWord}};
    const Vector mask = oddLanes[bitsIn[v] % 2];
    return (e & ~mask) | (o & mask);
  });
}

void orMirrored(Block& out, const Block& block, bool oddBlock) {
  // Exchanging and inverting a pair of index bits swaps the lanes 00 and 11, and leaves the rest.
  // Bit 0 is paired with the implied square, so it changes where the other bits' parity is even.
  constexpr std::uint64_t odd = oddInWord & ~lanesWithBit[0];
  constexpr std::uint64_t even = ~oddInWord & ~lanesWithBit[0];
  static constexpr std::array bit0{Vector{even, odd}, Vector{odd, even}};
  constexpr Vector bits12 = Vector{} + ~(lanesWithBit[1] | lanesWithBit[2]);

  for (unsigned v = 0; v < Block::size; ++v) {
    Vector lanes = exchangeLanes(block.vectors[v], bit0[(bitsIn[v] + (oddBlock ? 1 : 0)) % 2], 1);
    out.vectors[mirrorBits(v, 8)] |= mirrorBytes(exchangeLanes(lanes, bits12, 2 + 4));
  }
}

bool keepNew(Block& found, Block& reached) {
  Vector any{};
#pragma GCC unroll 4
  for (std::size_t v = 0; v < Block::size; ++v) {
    const Vector fresh = found.vectors[v] & ~reached.vectors[v];
    reached.vectors[v] |= fresh;
    found.vectors[v] = fresh;
    any |= fresh;
  }
  return (any[0] | any[1]) != 0;
}

std::uint32_t keepAndCountNew(Block& found, Block& reached, const LaneMask* valid, Block* marked) {
  Vector* const fresh = found.vectors.data();
  return marked != nullptr
             ? keepAndCount<true>(fresh, reached.vectors.data(), valid, marked->vectors.data())
             : keepAndCount<false>(fresh, reached.vectors.data(), valid, nullptr);
}

}  // namespace knights
