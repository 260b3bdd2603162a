#pragma once

#include <algorithm>
#include <array>

#include "knights/tables/table_set.hpp"

namespace knights {

// Watch only some squares, and let a knight that enters them have whichever colour suits. That
// puzzle is easier than the real one, and small enough to solve in advance for every position, so
// its distance is a lower bound. This takes the largest of four: two patterns, each for the
// position and for its mirror image.
class PatternBound {
 public:
  static constexpr std::size_t lookups = 4;

  struct Estimate {
    int moves;
    std::array<Key, lookups> keys;
    std::array<int, lookups> distances;
  };

  // `tables` must be ready, and must outlive the bound.
  explicit PatternBound(const TableSet& tables)
      : tables_{&tables.table(0), &tables.table(1), &tables.tableForImages(0),
                &tables.tableForImages(1)} {}

  [[nodiscard]] Estimate at(const Position& position) const {
    const Position image = standard::mirror(position);
    Estimate estimate{};
    for (std::size_t i = 0; i < lookups; ++i) {
      const Position& seen = ofImage(i) ? image : position;
      estimate.keys[i] = tables_[i]->pattern().keyOf(seen);
      estimate.distances[i] = tables_[i]->distance(estimate.keys[i], Pattern::emptySquare(seen));
      estimate.moves = std::max(estimate.moves, estimate.distances[i]);
    }
    return estimate;
  }

  [[nodiscard]] Estimate after(const Estimate& before, const Position& position, Move move) const {
    const Key flips = Pattern::changesKey(position, move) ? ~Key{0} : 0;
    Estimate estimate{};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < lookups; ++i) {
      const Square from = ofImage(i) ? standard::opposite(move.from) : move.from;
      const Square to = ofImage(i) ? standard::opposite(move.to) : move.to;
      const Pattern& pattern = tables_[i]->pattern();
      estimate.keys[i] = before.keys[i] ^ (flips & (pattern.bit(from) | pattern.bit(to)));
      estimate.distances[i] =
          tables_[i]->distanceBeside(before.distances[i], estimate.keys[i], from);
      estimate.moves = std::max(estimate.moves, estimate.distances[i]);
    }
    return estimate;
  }

  static constexpr int cost() { return 1; }

 private:
  static constexpr bool ofImage(std::size_t lookup) { return lookup >= lookups / 2; }

  std::array<const DistanceTable*, lookups> tables_;
};

}  // namespace knights
