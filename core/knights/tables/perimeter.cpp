#include "knights/tables/perimeter.hpp"

#include <algorithm>
#include <array>

#include "knights/tables/page.hpp"

namespace knights {
namespace {

constexpr std::uint32_t distanceBits = 0xf;
constexpr std::size_t mostJumps = 8;

}  // namespace

// Writes the trails that are one move longer and do not turn back, and returns their end.
Perimeter::Trail* Perimeter::extend(const Trail& trail, Trail* out) {
  const auto [key, empty, previous] = trail;
  const Key own = completePattern.bit(empty);
  for (const Square from : standard::board.jumpsFrom(empty) - SquareSet::of(previous)) {
    const Key other = completePattern.bit(from);
    const Key differ = (((key & own) == 0) != ((key & other) == 0) ? 1 : 0) & (own != 0 ? 1 : 0) &
                       (other != 0 ? 1 : 0);
    *out++ = {key ^ (own | other) * differ, from, empty};
  }
  return out;
}

// A position and its mirror image share a code: the lesser one's empty square (1 to 19), then its
// key without the implied bit.
std::uint32_t Perimeter::codeOf(const Trail& trail) {
  const auto code = [](Key key, std::uint32_t empty) { return (empty + 1) << 23 | key >> 1; };
  return std::min(code(trail.key, trail.empty),
                  code(mirrorBits(trail.key, 24), standard::opposite(trail.empty)))
         << 4;
}

// The slot that holds `code`, or the free one where it belongs.
std::size_t Perimeter::slotOf(std::uint32_t code) const {
  constexpr std::uint32_t goldenRatio = 0x9e3779b1;
  std::size_t slot = code * goldenRatio >> (32 - slotBits_);
  while (slots_[slot] != 0 && (slots_[slot] ^ code) > distanceBits)
    slot = (slot + 1) & (slots_.size() - 1);
  return slot;
}

bool Perimeter::begin() {
  // The codes about double with each move, to 130,000 within 12. At most a quarter of the slots
  // fill.
  slotBits_ = depth_ + 7;
  slots_ = Buffer<std::uint32_t>(std::size_t{1} << slotBits_);
  queue_ = Buffer<Trail>(slots_.size() / 8);
  if (!slots_ || !queue_) return false;
  add({completePattern.keyOf(standard::goal), standard::centre, standard::centre});
  layerEnd_ = tail_;
  distance_ = 1;
  return true;
}

void Perimeter::add(const Trail& trail) {
  const std::uint32_t code = codeOf(trail);
  std::uint32_t& slot = slots_[slotOf(code)];
  if (slot != 0) return;
  slot = code | static_cast<std::uint32_t>(distance_);
  if (distance_ < depth_) queue_[tail_++] = trail;
}

bool Perimeter::advance(Work& work) {
  if (distance_ == 0 && !begin()) return true;
  // Children come in batches, so that their cache misses overlap.
  constexpr std::size_t batch = 32;
  std::array<Trail, batch * mostJumps> children;
  while (!ready()) {
    if (!work.spend(4 * batch)) return false;
    Trail* end = children.data();
    for (const std::size_t last = std::min(head_ + batch, layerEnd_); head_ < last; ++head_)
      end = extend(queue_[head_], end);
    std::for_each(children.data(), end, [this](const Trail& child) { add(child); });
    if (head_ < layerEnd_) continue;
    layerEnd_ = tail_;
    ++distance_;
  }
  queue_ = {};
  return true;
}

std::optional<int> Perimeter::distanceOf(const Position& position) const {
  const Square empty = Pattern::emptySquare(position);
  std::array<Trail, 1 + mostJumps + mostJumps * mostJumps * mostJumps> trails;
  trails[0] = {completePattern.keyOf(position), empty, empty};
  if (const std::uint32_t entry = slots_[slotOf(codeOf(trails[0]))]) return entry & distanceBits;

  // The distance's parity is known, so one number of moves out is enough: the one that can end on
  // the outermost layer. A shortest solution passes through one of those trails' ends.
  const bool odd = darkSquares.has(empty) != darkSquares.has(standard::centre);
  const int moves = lookAhead - (odd == ((depth_ + lookAhead) % 2 == 1) ? 0 : 1);
  Trail* first = trails.data();
  Trail* end = first + 1;
  for (int move = 0; move < moves; ++move) {
    for (const Trail* const last = end; first != last; ++first) end = extend(*first, end);
  }

  std::uint32_t nearest = distanceBits;  // no entry has this distance
  for (; first != end; ++first) {
    const std::uint32_t entry = slots_[slotOf(codeOf(*first))];
    nearest = std::min(nearest, entry == 0 ? distanceBits : entry & distanceBits);
  }
  if (nearest == distanceBits) return std::nullopt;
  return moves + static_cast<int>(nearest);
}

Progress Perimeter::progress() const {
  return {
      .phase = Progress::Phase::Table, .nodes = tail_, .memory = slots_.bytes() + queue_.bytes()};
}

}  // namespace knights
