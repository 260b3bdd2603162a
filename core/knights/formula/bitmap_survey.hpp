#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/base/buffer.hpp"
#include "knights/formula/assessment.hpp"

namespace knights {

// The Survey of the full 5×5 board with one empty square, whose 67,603,900 positions a hash set
// cannot hold. It keeps two bits for each, and moves 64 positions with one operation.
//
// A position is its empty square and a key with a bit for each square, set for black. As in
// Pattern, the centre's knight is kept in the empty square's bit, so a move swaps two bits of the
// key, or none if it is to or from the centre. The key says where the position's own bit is:
//
//    23 … 7   6 … 1    0
//   └ word ┘ └ lane ┘ implied by the number of black knights
//
// The seven low bits are squares of one colour, so no move swaps two of them.
class BitmapSurvey final : public Survey {
 public:
  static constexpr std::size_t wordsPerSquare = std::size_t{1} << 17;
  static constexpr std::size_t words = 25 * wordsPerSquare;
  static constexpr std::uint64_t memory = 2 * words * sizeof(std::uint64_t);

  // The complete table must serve the puzzle. A node is a position, and by default all are tried.
  BitmapSurvey(const Puzzle& puzzle, const Budget& budget, OwnEstimate& estimate,
               Assessment& assessment);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

 private:
  using Word = std::uint64_t;

  // An estimate that only counts is the same for all positions with the same empty square and the
  // same numbers of misplaced knights, and so is its change by a given move of a given colour.
  struct Group {
    int estimate = 0;
    std::uint32_t seenBlack = 0;  // bits of the key that were set in a position that was examined
    std::uint32_t seenWhite = 0;  // and those that were clear
  };

  [[nodiscard]] static std::size_t addressOf(Square empty, std::size_t word);
  [[nodiscard]] bool isInFrontier(Key key, Square empty) const;
  [[nodiscard]] Word lanesWithBlack(int bit) const;
  void beginSquare();
  void expand(Word lanes);
  void reach(Square empty, std::size_t word, Word lanes);
  std::int64_t examineAll(Word lanes);
  int examine(Key key);

  Puzzle puzzle_;
  Limits limits_;
  bool grouped_;
  Buffer<Word> visited_{words};
  // The positions at distance_ that are still to be tried, and those found at the next distance.
  // Their empty squares differ in colour, so they never share a word.
  Buffer<Word> frontier_{words};
  std::vector<Group> groups_;

  int distance_ = 0;
  SquareSet squaresLeft_;  // the empty squares that this distance has still to go through
  Square empty_ = 0;
  std::size_t word_ = wordsPerSquare;
  // For each byte of a key, given empty_: its black knights, and its part of a group's number.
  std::array<std::array<SquareSet, 256>, 3> blackOf_{};
  std::array<std::array<std::uint16_t, 256>, 3> groupOf_{};
  Key jumpers_ = 0;  // the bits that hold the colours of the knights that can jump to empty_
};

}  // namespace knights
