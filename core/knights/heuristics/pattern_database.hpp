#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/base/buffer.hpp"
#include "knights/base/task.hpp"
#include "knights/model/puzzle.hpp"

namespace knights {

// The fewest moves that a few pieces must make to get home from wherever they stand, if the moves
// of all the others cost nothing. Where one square is empty, a piece moves only if the others can
// bring that square to it without the pattern's help, and the table has the least over where it
// begins.
//
// An index has a digit for each piece, which is the number of its square among the board's squares.
class PatternDatabase {
 public:
  // The pattern is the goal's pieces on `homes`, in square order.
  PatternDatabase(const Puzzle& puzzle, SquareSet homes);

  static int bitsPerDigit(const Board& board);
  static std::uint8_t digitOf(const Board& board, Square square);

  // Builds by breadth-first search from the goal. It also ends if there is no memory for the table.
  bool advance(Work& work);
  [[nodiscard]] bool ready() const { return ready_; }

  [[nodiscard]] SquareSet homes() const { return homes_; }
  [[nodiscard]] std::size_t bytes() const { return std::size_t{1} << bits_ * pieces_.size(); }
  // What it holds beside that while it is built, at most.
  [[nodiscard]] std::uint64_t scratchBytes() const {
    return 8 * (wordsFor(bytes() << emptyBits_) + 2 * wordsFor(bytes()));
  }
  // The ways to place the pieces, and how many of those have been reached.
  [[nodiscard]] std::uint64_t entries() const { return entries_; }
  [[nodiscard]] std::uint64_t reached() const { return reached_; }

  // It is 255 where the pieces cannot get home, or need at least so many moves.
  [[nodiscard]] int movesAt(std::uint32_t index) const {
    return static_cast<std::uint8_t>(depths_[index] - 1);
  }

 private:
  // Here a SquareSet has a bit for each digit.
  struct Member {
    SquareSet homes;  // of its kind
    std::array<SquareSet, gridSize> steps;
  };

  static std::size_t wordsFor(std::size_t bits) { return bits / 64 + 1; }
  bool begin();
  void plant(std::size_t piece, SquareSet taken, std::uint32_t index);
  void visit(std::uint32_t index, Square empty);
  SquareSet spreadEmpty(std::uint32_t index, SquareSet open);
  void expand(std::uint32_t index);

  SquareSet homes_;
  std::size_t bits_;
  std::size_t emptyBits_;  // the same if one square is empty, and otherwise 0
  SquareSet squares_;
  SquareSet emptyAtGoal_;
  std::array<SquareSet, gridSize> neighbours_{};
  std::vector<Member> pieces_;
  std::uint64_t entries_ = 1;
  Buffer<std::uint8_t> depths_;  // the moves plus 1, or 0 until it has been reached

  // Bitmaps. The first is by state, which is an index and then the digit of a lone empty square.
  Buffer<std::uint64_t> seen_;
  Buffer<std::uint64_t> layer_;  // the indices that have a new state
  Buffer<std::uint64_t> nextLayer_;
  std::size_t word_ = 0;    // the next of layer_
  bool layerEmpty_ = true;  // up to that word
  std::uint8_t depth_ = 1;  // of layer_, plus 1
  std::uint64_t reached_ = 0;
  bool ready_ = false;
};

}  // namespace knights
