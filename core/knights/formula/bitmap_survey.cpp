#include "knights/formula/bitmap_survey.hpp"

#include <bit>
#include <utility>

namespace knights {
namespace {

constexpr int lowBits = 7;
constexpr int centreBit = 24;  // the centre has none in the key
constexpr SquareSet squares = standard::board.squares;
constexpr SquareSet centreColour =
    darkSquares.has(standard::centre) ? squares & darkSquares : squares - darkSquares;

// The squares of the centre's colour come first.
constexpr std::array<int, gridSize> bitOf = [] {
  std::array<int, gridSize> bits{};
  int next = 0;
  for (const SquareSet colour : {centreColour, squares - centreColour}) {
    for (const Square square : colour)
      bits[square] = square == standard::centre ? centreBit : next++;
  }
  return bits;
}();

// For each n from 0 to 6, the lanes whose numbers have n bits set.
constexpr std::array<std::uint64_t, lowBits> lanesByCount = [] {
  std::array<std::uint64_t, lowBits> lanes{};
  for (unsigned lane = 0; lane < 64; ++lane) lanes[std::popcount(lane)] |= std::uint64_t{1} << lane;
  return lanes;
}();

// For each of a lane number's six bits, the lanes that have it set.
constexpr std::array<std::uint64_t, 6> lanesByBit{0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                                  0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                                  0xffff0000ffff0000, 0xffffffff00000000};

// A group's number is its misplaced white knights, plus this for each misplaced black one.
constexpr int perBlack = 32;
constexpr std::size_t groupsPerSquare = perBlack * perBlack;

// The bit that holds the colour of the knight on `square`.
constexpr int bitFor(Square square, Square empty) {
  return bitOf[square == standard::centre ? empty : square];
}

Key keyOf(const Position& position) {
  const Square empty = standard::board.emptyIn(position).first();
  Key key = 0;
  for (const Square square : position.black) key |= Key{1} << bitFor(square, empty);
  return key;
}

Key keyAfter(Key key, Move move) {
  if (move.from == standard::centre || move.to == standard::centre) return key;
  const Key differ = (key >> bitOf[move.from] ^ key >> bitOf[move.to]) & 1;
  return key ^ (differ << bitOf[move.from]) ^ (differ << bitOf[move.to]);
}

}  // namespace

BitmapSurvey::BitmapSurvey(const Puzzle& puzzle, const Budget& budget, OwnEstimate& estimate,
                           Assessment& assessment)
    : Survey(estimate, assessment),
      puzzle_(puzzle),
      limits_{.maxNodes = budget.maxNodes.value_or(UINT64_MAX)},
      grouped_(estimate.onlyCounts()),
      groups_(grouped_ ? squares.size() * groupsPerSquare : 0),
      squaresLeft_(puzzle.board.emptyIn(puzzle.goal)) {
  if (!visited_ || !frontier_) {
    assessment.reason = Message(phrase::outOfMemory);
    return;
  }
  const Key key = keyOf(puzzle.goal);
  reach(squaresLeft_.first(), key >> lowBits, Word{1} << (key >> 1 & 63));
}

bool BitmapSurvey::advance(Work& work) {
  constexpr std::size_t wordsPerUnit = 16;
  std::int64_t cost = 1;
  while (!ended() && work.spend(std::exchange(cost, 1))) {
    if (word_ == wordsPerSquare) {
      beginSquare();
      continue;
    }
    do {
      Word& lanes = frontier_[addressOf(empty_, word_)];
      if (lanes == 0) continue;
      expand(lanes);
      cost += examineAll(std::exchange(lanes, 0));
    } while (++word_ % wordsPerUnit != 0 && cost == 1);
  }
  return ended();
}

Progress BitmapSurvey::progress() const {
  const auto all = static_cast<std::uint64_t>(puzzle_.arrangements());
  return {.nodes = assessment_.positions,
          .memory = memory,
          .percent = static_cast<int>(100 * assessment_.positions / all)};
}

std::size_t BitmapSurvey::addressOf(Square empty, std::size_t word) {
  return static_cast<std::size_t>(bitOf[empty]) * wordsPerSquare + word;
}

bool BitmapSurvey::isInFrontier(Key key, Square empty) const {
  return (frontier_[addressOf(empty, key >> lowBits)] >> (key >> 1 & 63) & 1) != 0;
}

// The lanes of a word whose keys have one of the low bits set.
BitmapSurvey::Word BitmapSurvey::lanesWithBlack(int bit) const {
  if (bit > 0) return lanesByBit[bit - 1];
  const int others = puzzle_.goal.black.size() - 1 - std::popcount(word_);
  return others >= 0 && others < lowBits ? lanesByCount[others] : 0;
}

// Goes on to the next empty square, and after the last to the next distance.
void BitmapSurvey::beginSquare() {
  if (squaresLeft_.empty()) {
    if (assessment_.layers.size() == static_cast<std::size_t>(distance_++)) {
      assessment_.status = Status::Solved;
    }
    squaresLeft_ = centreColour.has(empty_) ? squares - centreColour : centreColour;
  }
  empty_ = squaresLeft_.takeFirst();
  word_ = 0;

  blackOf_ = {};
  groupOf_ = {};
  for (const Square square : squares - SquareSet::of(empty_)) {
    const int bit = bitFor(square, empty_);
    for (unsigned byte = 0; byte < 256; ++byte) {
      const bool black = (byte >> bit % 8 & 1) != 0;
      if (black) blackOf_[bit / 8][byte].add(square);
      if (!(black ? puzzle_.goal.black : puzzle_.goal.white).has(square)) {
        groupOf_[bit / 8][byte] += black ? perBlack : 1;
      }
    }
  }
  jumpers_ = 0;
  for (const Square from : standard::board.jumpsFrom(empty_))
    jumpers_ |= Key{1} << bitFor(from, empty_);
}

// Makes every move from the positions in `lanes` of the current word.
void BitmapSurvey::expand(Word lanes) {
  for (const Square from : standard::board.jumpsFrom(empty_)) {
    const auto [low, high] = std::minmax(bitOf[from], bitOf[empty_]);
    if (high == centreBit) {
      reach(from, word_, lanes);
      continue;
    }
    const std::size_t highMask = std::size_t{1} << (high - lowBits);
    const bool highBlack = (word_ & highMask) != 0;
    if (low >= lowBits) {
      const std::size_t lowMask = std::size_t{1} << (low - lowBits);
      const bool differ = ((word_ & lowMask) != 0) != highBlack;
      reach(from, differ ? word_ ^ highMask ^ lowMask : word_, lanes);
      continue;
    }
    // Where the two bits differ, the position goes to another word, and to another lane in it.
    const Word differ = lanes & (highBlack ? ~lanesWithBlack(low) : lanesWithBlack(low));
    const int shift = (1 << low) / 2;
    reach(from, word_, lanes ^ differ);
    reach(from, word_ ^ highMask, highBlack ? differ << shift : differ >> shift);
  }
}

void BitmapSurvey::reach(Square empty, std::size_t word, Word lanes) {
  const std::size_t address = addressOf(empty, word);
  const Word fresh = lanes & ~visited_[address];
  visited_[address] |= fresh;
  frontier_[address] |= fresh;
}

// Adds the positions in `lanes` of the current word to the assessment, and returns the Work.
std::int64_t BitmapSurvey::examineAll(Word lanes) {
  const Word implied = lanesWithBlack(0);
  std::int64_t cost = 1;
  for (; lanes != 0; lanes &= lanes - 1) {
    if (assessment_.positions == limits_.maxNodes) {
      assessment_.reason = limits_.nodesRanOut();
      break;
    }
    const int lane = std::countr_zero(lanes);
    const auto key = static_cast<Key>(word_ << lowBits | lane << 1 | (implied >> lane & 1));
    if (!grouped_) {
      examine(key);
      cost += 3 * estimate_.cost();
      continue;
    }
    Group& group = groups_[bitOf[empty_] * groupsPerSquare + groupOf_[0][key & 255] +
                           groupOf_[1][key >> 8 & 255] + groupOf_[2][key >> 16]];
    const bool news = (jumpers_ & ((key & ~group.seenBlack) | (~key & ~group.seenWhite))) != 0;
    const bool layerBegun = assessment_.layers.size() > static_cast<std::size_t>(distance_);
    if (news || !layerBegun || (group.estimate > distance_ && !assessment_.counterexample)) {
      group = {examine(key), group.seenBlack | key, group.seenWhite | ~key};
    } else {
      assessment_.layers.back().add(group.estimate, distance_);
      ++assessment_.positions;
    }
    ++cost;
  }
  return cost;
}

// Adds a position and its moves to the assessment, and returns its estimate.
int BitmapSurvey::examine(Key key) {
  const SquareSet black =
      blackOf_[0][key & 255] | blackOf_[1][key >> 8 & 255] | blackOf_[2][key >> 16];
  const Position position{squares - black - SquareSet::of(empty_), black};
  const int own = estimate_.at({position, puzzle_.rules, distance_});
  assessment_.addPosition(position, own, distance_);

  for (const Square from : standard::board.jumpsFrom(empty_)) {
    if (assessment_.inconsistency) break;
    const Move move{from, empty_};
    const Position next = position.after(move);
    // A move outward is tried later, as the way back from the farther position. A group's moves
    // are all tried now, since the farther position may not be examined.
    const bool outward = isInFrontier(keyAfter(key, move), from);
    if (outward && !grouped_) continue;
    const int neighbours = estimate_.at({next, puzzle_.rules, distance_ + (outward ? 1 : -1)});
    assessment_.addMove(position, move, own, neighbours);
    assessment_.addMove(next, move.reversed(), neighbours, own);
  }
  return own;
}

}  // namespace knights
