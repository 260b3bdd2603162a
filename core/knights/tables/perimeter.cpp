#include "knights/tables/perimeter.hpp"

#include <algorithm>
#include <array>

namespace knights {
namespace {

constexpr std::size_t jumps = Trails::mostJumps;
constexpr std::size_t batch = 32;  // trails that are extended together

}  // namespace

bool Perimeter::begin() {
  // Each move about doubles the positions. Within 11 there are 61,000, mirror images aside.
  queue_ = Buffer<Trail>(std::size_t{1} << (depth_ + 4));
  if (!queue_ || !trails_.prepare() || !distances_.prepare()) return false;
  const Trail goal = Trails::at(standard::goal);
  add(&goal, &goal + 1);
  layerEnd_ = tail_;
  distance_ = 1;
  return true;
}

void Perimeter::add(const Trail* first, const Trail* last) {
  std::array<std::uint32_t, batch * jumps> codes;
  std::transform(first, last, codes.data(), Trails::codeOf);
  const unsigned queued = distance_ < depth_ ? 1 : 0;  // the outermost layer is not extended
  for (const std::uint32_t* code = codes.data(); first != last; ++first, ++code) {
    queue_[tail_] = *first;
    tail_ += distances_.add(*code, distance_) * queued;
  }
}

bool Perimeter::advance(Work& work) {
  if (distance_ == 0 && !begin()) return true;
  std::array<Trail, batch * jumps> children;
  while (!ready()) {
    if (!work.spend(2 * batch)) return false;
    const std::size_t count = std::min(batch, layerEnd_ - head_);
    add(children.data(), trails_.extend(&queue_[head_], &queue_[head_] + count, children.data()));
    head_ += count;
    if (head_ < layerEnd_) continue;
    layerEnd_ = tail_;
    ++distance_;
  }
  queue_ = {};
  return true;
}

std::optional<int> Perimeter::distanceOf(const Position& position) const {
  std::array<Trail, 1 + jumps + jumps * jumps + jumps * jumps * jumps> trails;
  trails[0] = Trails::at(position);
  const std::uint32_t own = Trails::codeOf(trails[0]);
  if (const int within = distances_.leastOf({&own, 1}); within != CodeMap::absent) return within;

  // The distance's parity is known, so one number of moves out is enough: the one that can end on
  // the outermost layer. A shortest solution passes through one of those trails' ends.
  const bool odd = oddDistance(position, standard::goal);
  const int moves = lookAhead - (odd == ((depth_ + lookAhead) % 2 == 1) ? 0 : 1);
  Trail* first = trails.data();
  Trail* last = first + 1;
  for (int move = 0; move < moves; ++move) {
    Trail* const next = last;
    last = trails_.extend(first, next, next);
    first = next;
  }

  std::transform(first, last, first, Trails::codeOf);
  const int nearest = distances_.leastOf({first, last});
  if (nearest == CodeMap::absent) return std::nullopt;
  return moves + nearest;
}

Progress Perimeter::progress() const {
  return {.phase = Progress::Phase::Table,
          .nodes = tail_,
          .memory = distances_.bytes() + queue_.bytes()};
}

}  // namespace knights
