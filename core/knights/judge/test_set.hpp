#pragma once

#include <cstdint>
#include <vector>

#include "knights/base/random.hpp"
#include "knights/judge/format.hpp"
#include "knights/standard/perimeter.hpp"

namespace knights {

// The squares where a program that trims its input loses the empty square's space.
namespace edge {
inline constexpr SquareSet boardStart(0x00'00'00'00'01);
inline constexpr SquareSet boardEnd(0x10'00'00'00'00);
inline constexpr SquareSet rowStarts(0x01'01'01'01'01);
inline constexpr SquareSet rowEnds(0x10'10'10'10'10);
}  // namespace edge

constexpr bool emptyOn(SquareSet squares, const Position& position) {
  return !(squares - position.knights()).empty();
}

// The cases that a judge solution is tested on. The same seed gives the same set.
//
// It needs only the perimeter: a move changes the distance by exactly 1, so a walk away from the
// goal knows its distance for two moves after it has left the table.
struct TestSet {
  // Every position within this many moves is in the set.
  static constexpr int wholeWithin = 8;

  // `perimeter` must be ready, and have the format's limit.
  TestSet(JudgeFormat format, const Perimeter& perimeter, std::uint64_t seed = 0);

  [[nodiscard]] std::vector<TestCase> all() const;

  // One group for each distance up to two past the limit, then one of far positions. Each is in
  // random order, so that its start is a fair sample, but led by one case for each edge.
  std::vector<std::vector<TestCase>> groups;
};

void shuffle(std::vector<TestCase>& cases, Random& random);

}  // namespace knights
