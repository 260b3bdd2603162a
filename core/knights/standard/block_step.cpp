#include "knights/standard/block_step.hpp"

#include <bit>
#include <utility>

namespace knights {
namespace {

// A key's bits above the lane are the address of a vector within one square's bitmap.
constexpr int addressShift = Block::laneBits + 1;
constexpr Key belowAddress = (Key{1} << addressShift) - 1;
constexpr Key impliedBit = 1;

// The exchanged bits that are part of the address, `a` and `b`, are fixed in each way in turn.
// Each way is then one pass over the vectors that have it.
class Step {
 public:
  Step(Block& found, unsigned block, const SourceBitmap& source, unsigned a, unsigned b)
      : found_(found), block_(block), source_(source), a_(a), b_(b) {}

  // Neither bit is in the lane, so whole vectors change places.
  bool exchangeAddresses() {
    if ((a_ | b_) == 0) return copy(0, 0);
    bool any = false;
    for (const auto& [to, from] : {std::pair{0U, 0U}, {a_, b_}, {b_, a_}, {a_ | b_, a_ | b_}}) {
      any |= copy(to, from);
    }
    return any;
  }

  // `laneBit` changes places with `b`, so each vector takes half its lanes from each of two.
  bool exchangeLane(Key laneBit, int blackKnights) {
    if (!grew(0) && !grew(b_)) return false;
    for (const bool black : {false, true}) {
      const unsigned to = black ? b_ : 0;
      if (blockWith(to) != block_) continue;
      if (laneBit == impliedBit) {
        // The implied knight is black where the stored bits fall short of the right parity.
        const bool blackIfOdd = (std::popcount(address(to)) + blackKnights) % 2 == 0;
        orByParity(out(to), in(blackIfOdd ? 0 : b_), in(blackIfOdd ? b_ : 0), fixed());
      } else {
        orLaneExchanged(out(to), in(0), in(b_), fixed(), std::countr_zero(laneBit) - 1, black);
      }
    }
    return true;
  }

 private:
  bool copy(unsigned to, unsigned from) {
    if (blockWith(to) != block_ || !grew(from)) return false;
    orCopied(out(to), in(from), fixed());
    return true;
  }

  [[nodiscard]] unsigned fixed() const { return (a_ | b_) % Block::size; }
  // The block's first address, with `bits` in place of a and b.
  [[nodiscard]] unsigned address(unsigned bits) const {
    return (block_ * Block::size & ~(a_ | b_)) | bits;
  }
  [[nodiscard]] unsigned blockWith(unsigned bits) const { return address(bits) / Block::size; }
  [[nodiscard]] bool grew(unsigned bits) const { return source_.grew[blockWith(bits)]; }
  Vector* out(unsigned bits) { return &found_.vectors[bits % Block::size]; }
  [[nodiscard]] const Vector* in(unsigned bits) const {
    return &source_.blocks[source_.layout.address(source_.empty, blockWith(bits))]
                .vectors[bits % Block::size];
  }

  Block& found_;
  unsigned block_;
  const SourceBitmap& source_;
  unsigned a_;
  unsigned b_;
};

}  // namespace

bool pullExchanged(Block& found, unsigned block, const SourceBitmap& source, Key first, Key second,
                   int blackKnights) {
  if ((second & belowAddress) != 0) std::swap(first, second);  // at most one is in the lane
  Step step(found, block, source, first >> addressShift, second >> addressShift);
  return (first & belowAddress) == 0 ? step.exchangeAddresses()
                                     : step.exchangeLane(first, blackKnights);
}

}  // namespace knights
