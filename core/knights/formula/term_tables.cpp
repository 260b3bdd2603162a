#include "knights/formula/term_tables.hpp"

#include <algorithm>
#include <bit>

namespace knights {

MatchingTable::MatchingTable(const TwoColours& goal) {
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square home : colour == 0 ? goal.white : goal.black) {
      const Distances distances(standard::board, Piece::Knight, SquareSet::of(home));
      auto& byBit = colours_[colour].toHome.emplace_back();
      std::size_t bit = 0;
      for (const Square square : standard::board.squares)
        byBit[bit++] = static_cast<std::uint8_t>(distances.to(square));
    }
  }
}

bool MatchingTable::advance(Work& work) {
  for (; nextSet_ < sets; ++nextSet_) {
    if (!work.spend()) return false;
    const std::uint32_t set = nextSet_;
    const auto knights = static_cast<std::size_t>(std::popcount(set));
    for (Colour& colour : colours_) {
      if (knights > colour.toHome.size()) continue;
      int least = UINT8_MAX;
      for (const Square bit : SquareSet(set))
        least = std::min(least, colour.jumps[set ^ 1U << bit] + colour.toHome[knights - 1][bit]);
      colour.jumps[set] = static_cast<std::uint8_t>(least);
    }
  }
  return true;
}

PatternTable::PatternTable(const TableSet& tables) : tables_(tables) {}

std::uint64_t PatternTable::memoryFor(const TableSet& tables) {
  const auto& [pattern, goal] = tables.recipes()[0];
  const auto [kept, whileBuilding] = TableBuilder::memoryFor(*pattern, goal);
  return tables.recipes().size() * 8 * kept + kept + whileBuilding;
}

bool PatternTable::advance(Work& work) {
  while (allocated_) {
    if (builder_ && !builder_->done()) {
      if (!builder_->advanceLayer(work, this)) return false;
      continue;
    }
    if (distances_.size() == tables_.recipes().size()) break;
    const auto& [pattern, goal] = tables_.recipes()[distances_.size()];
    const std::size_t blocks = builder_.emplace(*pattern, goal).table().layout().blocksInMemory();
    allocated_ = distances_.emplace_back(blocks << Block::indexBits) && builder_->allocated();
  }
  builder_.reset();
  return true;
}

void PatternTable::reached(Key key, Square empty) {
  const std::size_t bitmap = builder_->table().layout().address(empty, 0) << Block::indexBits;
  distances_.back()[bitmap + TableLayout::indexOf(key)] =
      static_cast<std::uint8_t>(builder_->layers().size());
}

}  // namespace knights
