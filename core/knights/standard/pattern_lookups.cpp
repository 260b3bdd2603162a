#include "knights/standard/pattern_lookups.hpp"

namespace knights {
namespace {

Square seenBy(std::size_t lookup, Square square) {
  return lookup < PatternLookups::count / 2 ? square : standard::opposite(square);
}

}  // namespace

PatternLookups::PatternLookups(const std::array<const DistanceTable*, count>& tables)
    : tables_(tables) {
  for (std::size_t i = 0; i < count; ++i) {
    const DistanceTable& table = *tables[i];
    marks_[i] = table.marks();
    allWhite_[i] = i < count / 2 ? 0 : TableLayout::indexOf(table.pattern().allBits());
    for (const Square square : standard::board.squares) {
      const std::size_t firstBlock = table.layout().address(seenBy(i, square), 0);
      bitmapOf_[square][i] = static_cast<std::uint32_t>(firstBlock) << Block::indexBits;
      bitOf_[square][i] = TableLayout::indexOf(table.pattern().bit(seenBy(i, square)));
    }
  }
}

PatternLookups::State PatternLookups::at(const TwoColours& position) const {
  const Square empty = Pattern::emptySquare(position);
  State state{addressesOf(position), 0};
  const Quad indices = state.addresses ^ bitmapOf_[empty];
  for (std::size_t i = 0; i < count; ++i) {
    const int distance = tables_[i]->distance(indices[i] << 1, seenBy(i, empty));
    state.distances |= static_cast<std::uint32_t>(distance + bias) << 8 * i;
  }
  return state;
}

}  // namespace knights
