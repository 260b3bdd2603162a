#include "knights/tables/table_layout.hpp"

#include <bit>
#include <numeric>

namespace knights {

TableLayout::TableLayout(const Pattern& pattern, const Position& goal)
    : mirrored_(pattern.complete() && standard::mirror(goal) == goal),
      pagesPerSquare_(pageOf(pattern.allBits()) + 1) {
  unsigned squares = 0;
  for (const Square square : standard::board.squares) {
    if (mirrored_ && square > standard::centre) break;
    stored_.add(square);
    squareOffsets_[square] =
        static_cast<std::uint16_t>(squares++ * (pattern.complete() ? 1 : pagesPerSquare_));
  }
  if (!pattern.complete()) {
    std::iota(pageOffsets_.begin(), pageOffsets_.end(), 0);
    pagesInMemory_ = std::size_t{squares} * pagesPerSquare_;
    return;
  }

  // The nth page with 0 bits, the nth with 2, … share a slot. The pages with 4 bits are the most
  // numerous of those, and the pages with 3 or 5 bits of the others.
  constexpr std::array<unsigned, 2> slots{70, 56};
  std::array<unsigned, 9> pagesSeenWithBits{};
  for (unsigned page = 0; page < pagesPerSquare_; ++page) {
    const auto bits = static_cast<unsigned>(std::popcount(page));
    const unsigned slot = bits % 2 * slots[0] + pagesSeenWithBits[bits]++;
    pageOffsets_[page] = static_cast<std::uint16_t>(slot * squares);
  }
  pagesInMemory_ = std::size_t{squares} * (slots[0] + slots[1]);
}

}  // namespace knights
