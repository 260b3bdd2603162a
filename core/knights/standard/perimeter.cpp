#include "knights/standard/perimeter.hpp"

#include <algorithm>
#include <array>

namespace knights {
namespace {

constexpr std::size_t branching = NodeExpander::mostJumps;
constexpr std::size_t nodesAtOnce = 32;

}  // namespace

bool Perimeter::begin() {
  // Each move about doubles the positions. Within 11 there are 61,000, mirror images aside.
  queue_ = Buffer<PackedNode>(std::size_t{1} << (depth_ + 4));
  if (!queue_ || !expander_.prepare() || !distances_.prepare()) return false;
  const PackedNode goal = NodeExpander::root(standard::goal);
  add(&goal, &goal + 1);
  layerEnd_ = tail_;
  distance_ = 1;
  return true;
}

void Perimeter::add(const PackedNode* first, const PackedNode* last) {
  std::array<std::uint32_t, nodesAtOnce * branching> codes;
  std::transform(first, last, codes.data(), NodeExpander::codeOf);
  const unsigned queued = distance_ < depth_ ? 1 : 0;  // the outermost layer is not expanded
  for (const std::uint32_t* code = codes.data(); first != last; ++first, ++code) {
    queue_[tail_] = *first;
    tail_ += distances_.add(*code, distance_) * queued;
  }
}

bool Perimeter::advance(Work& work) {
  if (distance_ == 0 && !begin()) return true;
  std::array<PackedNode, nodesAtOnce * branching> children;
  while (!ready()) {
    if (!work.spend(2 * nodesAtOnce)) return false;
    const std::size_t count = std::min(nodesAtOnce, layerEnd_ - head_);
    add(children.data(), expander_.expand(&queue_[head_], &queue_[head_] + count, children.data()));
    head_ += count;
    if (head_ < layerEnd_) continue;
    layerEnd_ = tail_;
    ++distance_;
  }
  queue_ = {};
  return true;
}

std::optional<int> Perimeter::distanceOf(const TwoColours& position) const {
  std::array<PackedNode, 1 + branching + branching * branching + branching * branching * branching>
      nodes;
  nodes[0] = NodeExpander::root(position);
  const std::uint32_t own = NodeExpander::codeOf(nodes[0]);
  if (const int within = distances_.leastOf({&own, 1}); within != CodeMap::absent) return within;

  // A shortest solution enters the table at its outermost layer.
  std::array<std::uint32_t, branching * branching * branching> codes;
  const bool odd = oddDistance(position, standard::goal);
  const int moves = lookAhead - (odd == ((depth_ + lookAhead) % 2 == 1) ? 0 : 1);
  PackedNode* first = nodes.data();
  PackedNode* last = first + 1;
  for (int move = 1; move <= moves; ++move) {
    PackedNode* const next = last;
    last = expander_.expand(first, next, next);
    first = next;
    // The parity tells which numbers of moves out can end on the outermost layer.
    if ((moves - move) % 2 != 0) continue;
    std::transform(first, last, codes.data(), NodeExpander::codeOf);
    if (distances_.leastOf({codes.data(), static_cast<std::size_t>(last - first)}) !=
        CodeMap::absent)
      return depth_ + move;
  }
  return std::nullopt;
}

int Perimeter::cappedDistanceOf(const TwoColours& position) const {
  if (const std::optional<int> distance = distanceOf(position)) return *distance;
  const int limit = depth_ + lookAhead;
  for (LegalMoves moves(standard::board, position); !moves.done();) {
    if (distanceOf(position.after(moves.next()))) return limit + 1;
  }
  return limit + 2;
}

Progress Perimeter::progress() const {
  return {.phase = Progress::Phase::Table,
          .nodes = tail_,
          .memory = distances_.bytes() + queue_.bytes()};
}

}  // namespace knights
