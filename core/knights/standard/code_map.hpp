#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "knights/base/buffer.hpp"
#include "knights/standard/block.hpp"

namespace knights {

// A hash table from 27-bit codes to distances below 15, with no branch to mispredict.
//
// Multiplying by an odd number scrambles the codes and keeps them distinct. The top 15 bits then
// choose a bucket, so the other 12 identify a code within it, and share 16 bits with its distance.
// A bucket must not get more than 15 codes; a test adds every code of both perimeters to show that
// none does.
class CodeMap {
 public:
  static constexpr int absent = 15;

  // False if memory ran out.
  bool prepare() {
    buckets_ = Buffer<Bucket>(1 + hashes);
    freeSlots_ = Buffer<std::uint32_t>(hashes);
    return buckets_ && freeSlots_;
  }
  [[nodiscard]] std::size_t bytes() const { return buckets_.bytes() + freeSlots_.bytes(); }

  // Returns 1 if the code is new, and otherwise 0. An old one keeps its distance.
  unsigned add(std::uint32_t code, int distance) {
    const unsigned fresh = anyPresent(distancesOf(code)) ? 0 : 1;
    std::uint32_t& free = freeSlots_[hashOf(code)];
    const unsigned needsBucket = free == 0 ? 1 : 0;
    bucketsUsed_ += needsBucket;
    const std::uint32_t slot = free + needsBucket * bucketsUsed_ * slotsPerBucket;
    buckets_[slot / slotsPerBucket].halves[slot / 8 % 2][slot % 8] =
        static_cast<std::uint16_t>(fresh * (probeOf(code) ^ distance));
    free = slot + fresh;
    return fresh;
  }

  // The least distance of these codes, or `absent`.
  [[nodiscard]] int leastOf(std::span<const std::uint32_t> codes) const {
    Entries least = Entries{} + absent;
    for (const std::uint32_t code : codes) least = lesser(least, distancesOf(code));
    if (!anyPresent(least)) return absent;
    int distance = absent;
    for (int i = 0; i < 8; ++i) distance = std::min<int>(distance, least[i]);
    return distance;
  }

 private:
  using Entries [[gnu::vector_size(16)]] = std::uint16_t;
  struct alignas(32) Bucket {
    std::array<Entries, 2> halves;
  };
  static constexpr std::uint32_t slotsPerBucket = 16;
  static constexpr std::size_t hashes = 1 << 15;

  static std::uint32_t scrambled(std::uint32_t code) { return code * (0x4f1bbcdU << 5); }
  static std::uint32_t hashOf(std::uint32_t code) { return scrambled(code) >> 17; }
  static std::uint16_t probeOf(std::uint32_t code) {
    return static_cast<std::uint16_t>(scrambled(code) >> 1 | absent);
  }
  static Entries lesser(Entries a, Entries b) { return a < b ? a : b; }
  static bool anyPresent(Entries distances) {
    const auto present = reinterpret_cast<Vector>(distances < absent);
    return (present[0] | present[1]) != 0;
  }

  // An entry is its probe XOR its distance. So XOR with a probe leaves the distance where the code
  // matches, and at least `absent` for any other code and for a free slot's 0.
  [[nodiscard]] Entries distancesOf(std::uint32_t code) const {
    const auto& [low, high] = buckets_[freeSlots_[hashOf(code)] / slotsPerBucket].halves;
    return lesser(low ^ probeOf(code), high ^ probeOf(code));
  }

  // Handed out as they are needed, so that a small table touches little memory. The first stays
  // empty, for every hash that has none.
  Buffer<Bucket> buckets_;
  Buffer<std::uint32_t> freeSlots_;  // by hash, counted through all the buckets
  std::uint32_t bucketsUsed_ = 0;
};

}  // namespace knights
