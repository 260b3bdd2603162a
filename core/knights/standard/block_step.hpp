#pragma once

#include <bitset>

#include "knights/base/buffer.hpp"
#include "knights/standard/table_layout.hpp"

namespace knights {

// One square's bitmap of reached keys, as a source of moves.
struct SourceBitmap {
  const Buffer<Block>& blocks;
  const TableLayout& layout;
  Square empty;
  const std::bitset<256>& grew;  // the blocks that gained keys in the last layer
};

// Makes one move in every key at once. `found` stands for block number `block` of the neighbouring
// square's bitmap, and gains the keys that are those of `source` with the bits `first` and `second`
// exchanged. A square that is not watched has no bit, and its knight may have either colour.
// Returns false if the source had nothing new to offer.
bool pullExchanged(Block& found, unsigned block, const SourceBitmap& source, Key first, Key second,
                   int blackKnights);

}  // namespace knights
