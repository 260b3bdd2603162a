#include "knights/standard/table_builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "knights/standard/block_step.hpp"

namespace knights {

TableBuilder::TableBuilder(const Pattern& pattern, const TwoColours& goal)
    : table_(pattern, goal),
      reached_(table_.layout().blocksInMemory()),
      blackKnights_(goal.black.size()) {
  if (!allocated()) return;
  maskInvalidKeys();
  const unsigned block = TableLayout::blockOf(table_.goalKey_);
  reached_[table_.layout().address(table_.goalEmpty_, block)].add(
      TableLayout::indexOf(table_.goalKey_));
  grew_[table_.goalEmpty_][block] = true;
}

TableBuilder::Memory TableBuilder::memoryFor(const Pattern& pattern, const TwoColours& goal) {
  const TableLayout layout(pattern, goal);
  const std::uint64_t plane = layout.blocksInMemory() * sizeof(Block);
  return {DistanceTable::planesFor(layout) * plane, plane};
}

// Blocks that share memory see each other's bits, as keys with the wrong number of black knights.
// Moves keep that number, so one mask at the end removes them.
void TableBuilder::maskInvalidKeys() {
  for (unsigned lane = 0; lane < 4U << Block::laneBits; ++lane) {
    for (const int implied : {0, 1}) {
      const auto above = static_cast<std::size_t>(blackKnights_ - implied - std::popcount(lane));
      if (above >= valid_.size()) continue;
      valid_[above][lane >> Block::laneBits][lane >> 6 & 1] |= std::uint64_t{1} << (lane & 63);
    }
  }
}

bool TableBuilder::advance(Work& work) {
  while (!done_ && advanceLayer(work)) {
  }
  return done_;
}

// Invariant: before layer d, `reached_` holds exactly the keys at distances below d.
// The empty square changes colour with every move, so layer d reads only the bitmaps of one
// colour and writes only those of the other, and can work in place.
bool TableBuilder::advanceLayer(Work& work, Listener* listener) {
  const SquareSet stored = table_.layout().stored();
  const bool dark = darkSquares.has(table_.goalEmpty_) == (depth() % 2 == 0);
  const SquareSet targets = dark ? stored & darkSquares : stored - darkSquares;

  // Blocks outermost, so that a source is still in the cache when the next square wants it.
  for (; nextBlock_ < table_.layout().blocksPerSquare(); ++nextBlock_) {
    if (!work.spend(workPerBlock)) return false;
    for (const Square empty : targets) update(empty, nextBlock_, listener);
  }

  nextBlock_ = 0;
  done_ = !std::exchange(layerGrew_, false);
  if (done_) {
    reached_ = {};
  } else {
    layers_.push_back(std::exchange(layerSize_, 0));
  }
  return true;
}

// Changes are tracked by whole blocks. Pieces of 256 bytes would skip little in the middle layers,
// and their scattered reads make the complete search about four times slower.
void TableBuilder::update(Square empty, unsigned block, Listener* listener) {
  const TableLayout& layout = table_.layout();
  if (isFull(empty, block)) {
    grew_[empty][block] = false;
    return;
  }
  Block found{};
  bool any = false;
  for (const Square source : standard::board.jumpsFrom(empty) & layout.stored()) {
    any |= pullMove(found, empty, block, source);
  }

  if (layout.mirrored()) {
    // A move from the half that has no bitmaps is the mirror image of one from the half that has.
    const Square opposite = standard::opposite(empty);
    const SquareSet sources = layout.stored() - SquareSet::of(standard::centre);
    const unsigned imageBlock = mirrorBits(block, 8);
    Block image{};
    bool anyImage = false;
    for (const Square source : standard::board.jumpsFrom(opposite) & sources) {
      anyImage |= pullMove(image, opposite, imageBlock, source);
    }
    if (anyImage) orMirrored(found, image, std::popcount(imageBlock) % 2 == 1);
    any |= anyImage;
  }

  const bool grew = any && record(found, empty, block);
  grew_[empty][block] = grew;
  layerGrew_ = layerGrew_ || grew;
  if (grew && listener != nullptr) report(found, empty, block, *listener);
}

// A block of the complete table has a key for each way to put the rest of the black knights on the
// 16 squares that its number leaves open.
bool TableBuilder::isFull(Square empty, unsigned block) const {
  if (!table_.pattern().complete()) return false;
  int ways = 1;
  for (int placed = 0; placed < blackKnights_ - std::popcount(block); ++placed)
    ways = ways * (Block::indexBits + 1 - placed) / (placed + 1);
  return keysIn_[empty][block] == ways;
}

// Gives this layer's distance to the keys of `found` that are new. Returns whether any were.
bool TableBuilder::record(Block& found, Square empty, unsigned block) {
  const TableLayout& layout = table_.layout();
  Block& reached = reached_[layout.address(empty, block)];
  const auto planeIfSet = [&](unsigned plane) {
    return (depth() & 2 << plane) != 0 ? &table_.planes_[table_.addressIn(plane, empty, block)]
                                       : nullptr;
  };

  if (table_.pattern().complete()) {
    const std::uint64_t count =
        keepAndCountNew(found, reached, &valid_[std::popcount(block)], planeIfSet(0));
    keysIn_[empty][block] += static_cast<std::uint16_t>(count);
    layerSize_ += layout.mirrored() && empty != standard::centre ? 2 * count : count;
    return count > 0;
  }
  if (!keepNew(found, reached)) return false;
  for (unsigned plane = 0; plane < DistanceTable::planesFor(layout); ++plane) {
    if (Block* const bits = planeIfSet(plane))
      orCopied(bits->vectors.data(), found.vectors.data(), 0);
  }
  return true;
}

// ORs into `found` the keys of one block of `empty` that are a move from a reached key of `source`.
bool TableBuilder::pullMove(Block& found, Square empty, unsigned block, Square source) const {
  const Pattern& pattern = table_.pattern();
  const bool viaCentre = empty == standard::centre || source == standard::centre;
  return pullExchanged(found, block, {reached_, table_.layout(), source, grew_[source]},
                       viaCentre ? 0 : pattern.bit(empty), viaCentre ? 0 : pattern.bit(source),
                       blackKnights_);
}

void TableBuilder::report(const Block& fresh, Square empty, unsigned block,
                          Listener& listener) const {
  for (std::uint32_t word = 0; word < 2 * Block::size; ++word) {
    for (std::uint64_t lanes = fresh.vectors[word / 2][word % 2]; lanes != 0; lanes &= lanes - 1) {
      const std::uint32_t index = block << Block::indexBits | word << 6 | std::countr_zero(lanes);
      const Key key = index << 1 | (std::popcount(index) < blackKnights_ ? 1 : 0);
      listener.reached(key, empty);
      if (table_.layout().mirrored() && empty != standard::centre) {
        listener.reached(mirrorBits(key, 24), standard::opposite(empty));
      }
    }
  }
}

Progress TableBuilder::progress() const {
  constexpr int usualDepth = 40;
  std::uint64_t keys = layerSize_;
  for (const std::uint64_t layer : layers_) keys += layer;
  return {.phase = Progress::Phase::Table,
          .nodes = keys,
          .memory = table_.planes_.bytes() + reached_.bytes(),
          .percent = done_ ? 100 : std::min(99, 100 * depth() / usualDepth)};
}

}  // namespace knights
