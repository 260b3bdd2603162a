#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "knights/model/distances.hpp"
#include "knights/standard/table_set.hpp"

// The two costly terms of a formula, worked out in advance for a survey of the whole 5×5 board.
// Each takes under a second and tens of megabytes, which only millions of positions repay.
namespace knights {

// `matching`, with a byte for each set of squares that one colour can stand on.
//
// Give a colour's homes an order. The cheapest way for n knights to fill the first n homes is for
// one of them to take the last of those, and the others to fill the rest in the cheapest way.
class MatchingTable {
 public:
  static constexpr std::uint32_t sets = 1 << standard::side * standard::side;
  static constexpr std::uint64_t memory = 2 * std::uint64_t{sets};

  explicit MatchingTable(const TwoColours& goal);

  // False if memory ran out. Nothing else may be called then.
  [[nodiscard]] bool allocated() const { return colours_[0].jumps && colours_[1].jumps; }
  bool advance(Work& work);

  [[nodiscard]] int at(const TwoColours& position) const {
    return colours_[0].jumps[packed(position.white)] + colours_[1].jumps[packed(position.black)];
  }

 private:
  struct Colour {
    std::vector<std::array<std::uint8_t, 32>> toHome;  // by home, and then by a packed set's bit
    Buffer<std::uint8_t> jumps{sets};
  };

  // The rows side by side, five bits each.
  static std::uint32_t packed(SquareSet squares) {
    std::uint32_t bits = 0;
    for (int row = 0; row < standard::side; ++row)
      bits |= (squares.bits() >> row * maxSide & 31) << row * standard::side;
    return bits;
  }

  std::array<Colour, 2> colours_;
  std::uint32_t nextSet_ = 1;
};

// `pattern`, with a byte for each bit of the large patterns' tables. Those give a distance only by
// a walk to the goal, so they are built once more, and each key's layer is noted.
class PatternTable final : TableBuilder::Listener {
 public:
  // `tables` must be ready, and must outlive this.
  explicit PatternTable(const TableSet& tables);
  static std::uint64_t memoryFor(const TableSet& tables);

  [[nodiscard]] bool allocated() const { return allocated_; }
  bool advance(Work& work);

  [[nodiscard]] int at(const TwoColours& position) const {
    const Quad addresses = tables_.lookups().addressesOf(position);
    std::uint8_t largest = 0;
    for (std::size_t i = 0; i < PatternLookups::count; ++i)
      largest = std::max(largest, distances_[i & (distances_.size() - 1)][addresses[i]]);
    return largest;
  }

 private:
  void reached(Key key, Square empty) override;

  const TableSet& tables_;
  std::vector<Buffer<std::uint8_t>> distances_;  // by recipe, of which there are two or four
  std::optional<TableBuilder> builder_;          // of the last of those
  bool allocated_ = true;
};

}  // namespace knights
