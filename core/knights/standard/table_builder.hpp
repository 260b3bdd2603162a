#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "knights/base/task.hpp"
#include "knights/standard/distance_table.hpp"

namespace knights {

// Breadth-first search from the goal, 128 positions to an instruction. It needs no queue: a set of
// positions is a bitmap, and making a move in all of them is a masked, shifted copy.
class TableBuilder final : public PausableTask {
 public:
  // Hears of each position as it is reached.
  class Listener {
   public:
    virtual void reached(Key key, Square empty) = 0;

   protected:
    ~Listener() = default;
  };

  // What one block costs, for all the squares of one colour, in units of Work.
  static constexpr std::int64_t workPerBlock = 600;

  TableBuilder(const Pattern& pattern, const TwoColours& goal);

  struct Memory {
    std::uint64_t kept;
    std::uint64_t whileBuilding;  // on top of that
  };
  static Memory memoryFor(const Pattern& pattern, const TwoColours& goal);

  // False if memory ran out. Nothing else may be called then.
  [[nodiscard]] bool allocated() const { return table_.planes_ && (reached_ || done_); }

  bool advance(Work& work) override;
  // Goes on until the current layer is whole, and returns true, or until `work` is spent.
  bool advanceLayer(Work& work, Listener* listener = nullptr);
  [[nodiscard]] Progress progress() const override;

  // Only until done().
  [[nodiscard]] bool hasReached(Key key, Square empty) const {
    const TableLayout& layout = table_.layout();
    if (!layout.stored().has(empty))
      return hasReached(mirrorBits(key, 24), standard::opposite(empty));
    return reached_[layout.address(empty, TableLayout::blockOf(key))].has(
        TableLayout::indexOf(key));
  }

  [[nodiscard]] bool done() const { return done_; }
  [[nodiscard]] const DistanceTable& table() const { return table_; }
  // The positions at each distance, for the layers that are whole. Only the complete table counts.
  [[nodiscard]] const std::vector<std::uint64_t>& layers() const { return layers_; }

 private:
  [[nodiscard]] int depth() const { return static_cast<int>(layers_.size()); }
  void maskInvalidKeys();
  void update(Square empty, unsigned block, Listener* listener);
  [[nodiscard]] bool isFull(Square empty, unsigned block) const;
  bool record(Block& found, Square empty, unsigned block);
  bool pullMove(Block& found, Square empty, unsigned block, Square source) const;
  void report(const Block& fresh, Square empty, unsigned block, Listener& listener) const;

  DistanceTable table_;
  Buffer<Block> reached_;
  std::array<std::bitset<256>, Pattern::squareLimit> grew_{};  // blocks, in their last update
  std::array<LaneMask, 15> valid_{};  // by the bits set in the block and vector numbers
  std::array<std::array<std::uint16_t, 256>, Pattern::squareLimit> keysIn_{};  // of each block
  int blackKnights_;
  std::vector<std::uint64_t> layers_{1};
  std::uint64_t layerSize_ = 0;
  bool layerGrew_ = false;
  unsigned nextBlock_ = 0;
  bool done_ = false;
};

}  // namespace knights
