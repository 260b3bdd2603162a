#pragma once

#include <cstdint>

namespace knights {

// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

// SplitMix64. The standard library's distributions differ between builds, and a seed must not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  // Uniform in [0, bound), with a bias below bound / 2^64.
  constexpr std::uint64_t below(std::uint64_t bound) {
    state_ += 0x9e3779b97f4a7c15;
    return scramble(state_) % bound;
  }

 private:
  std::uint64_t state_;
};

}  // namespace knights
