#include "knights/tables/table_layout.hpp"

#include <algorithm>
#include <bit>

namespace knights {

TableLayout::TableLayout(const Pattern& pattern, const Position& goal)
    : mirrored_(pattern.complete() && standard::mirror(goal) == goal),
      pagesPerSquare_(pageOf(pattern.allBits()) + 1) {
  std::uint8_t squares = 0;
  for (const Square square : standard::board.squares) {
    if (mirrored_ && square > standard::centre) break;
    stored_.add(square);
    squareOffsets_[square] = squares++;
  }

  // The nth page with 0 bits, the nth with 2, … share a slot. The 70 pages with 4 bits need the
  // most slots, and the odd pages come after theirs.
  constexpr unsigned evenSlots = 70;
  std::array<unsigned, 9> pagesSeenWithBits{};
  for (unsigned page = 0; page < pagesPerSquare_; ++page) {
    const auto bits = static_cast<unsigned>(std::popcount(page));
    const unsigned slot =
        pattern.complete() ? bits % 2 * evenSlots + pagesSeenWithBits[bits]++ : page;
    pageOffsets_[page] = static_cast<std::uint16_t>(slot * squares);
    pagesInMemory_ = std::max<std::size_t>(pagesInMemory_, pageOffsets_[page] + squares);
  }
}

}  // namespace knights
