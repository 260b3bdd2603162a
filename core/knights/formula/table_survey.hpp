#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "knights/formula/assessment.hpp"
#include "knights/formula/estimate_memo.hpp"
#include "knights/standard/table_builder.hpp"

namespace knights {

// The Survey of the full 5×5 board with one empty square, whose 67,603,900 positions a hash set
// cannot hold. It tries them as a TableBuilder reaches them, a block at a time.
class TableSurvey final : public Survey, TableBuilder::Listener {
 public:
  // The complete table must serve the puzzle. A node is a position, and by default all are tried.
  TableSurvey(const Puzzle& puzzle, const Budget& budget, UserHeuristic& heuristic,
              Assessment& assessment);

  static std::uint64_t memoryFor(const Position& goal);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

 private:
  struct Reached {
    Key key;
    Square empty;
  };

  // A heuristic that only counts is the same for all positions with the same empty square and the
  // same numbers of misplaced knights, and so is its change by a given move of a given colour.
  struct Group {
    int estimate = 0;
    Key seenBlack = 0;  // the bits that were set in a position that was examined
    Key seenWhite = 0;  // and those that were clear
  };

  // What keys mean when one square is empty. The tables are for each byte of a key.
  struct Decoder {
    std::array<std::array<SquareSet, 256>, 3> black;
    std::array<std::array<std::uint16_t, 256>, 3> group;
    Key jumpers;  // the bits of the knights that can jump to the empty square
  };

  void reached(Key key, Square empty) override { block_.push_back({key, empty}); }
  [[nodiscard]] Decoder decoderFor(Square empty) const;
  void examineGrouped(std::size_t end);
  void examineNext();
  int examine(Reached reached);
  [[nodiscard]] TwoColours positionOf(Reached reached) const;
  int estimateOf(Reached reached, int distance);

  Puzzle puzzle_;
  Limits limits_;
  TableBuilder builder_;
  std::vector<Decoder> decoders_;  // by the empty square
  std::vector<Group> groups_;      // none unless the heuristic only counts
  std::vector<Reached> block_;     // all at distance_
  std::size_t next_ = 0;           // in block_
  int distance_ = 0;
  std::optional<EstimateMemo> memo_;  // a position is asked about again for each move to it
  int lastEstimate_ = 0;
  bool tabulated_ = false;
};

}  // namespace knights
