#include "knights/watch/wave_sample.hpp"

#include <algorithm>

namespace knights::watch {
namespace {

WaveSample::Id idOf(std::size_t side, std::size_t number) {
  return 2 * std::uint64_t{number} + side;
}

}  // namespace

WaveSample::WaveSample(const Board& board, const Recording& recording, const Frontiers& frontiers)
    : board_(board), recording_(&recording) {
  const Event& last = frontiers.last();
  const std::size_t side = last.side;
  const std::size_t taken = frontiers.side(side).taken;
  addSide(side, frontiers.side(side));

  // A position is missing only if memory ran out as it was being added.
  current_ = idOf(side, recording.wave(side)->seen().find(last.position).value_or(0));
  if (last.kind == Event::Kind::Layer) {
    current_ = idOf(side, taken);
  } else {
    expanding_ = idOf(side, taken - 1);
    addWayTo(*expanding_);
  }
  addWayTo(current_);

  const Wave* const other = recording.wave(1 - side);
  if (other == nullptr) return;
  addSide(1 - side, frontiers.side(1 - side));
  const std::optional<std::size_t> twin = other->seen().find(last.position);
  if (last.kind == Event::Kind::Queue && twin && *twin < frontiers.side(1 - side).seen) {
    meeting_ = idOf(1 - side, *twin);
    addWayTo(*meeting_);
  }
}

void WaveSample::addSide(std::size_t side, const Frontiers::Side& counts) {
  std::size_t first = 0;
  for (const Frontiers::Layer& layer : counts.layers) {
    if (layer.size <= smallLayer) {
      for (std::size_t i = 0; i < layer.size; ++i) add(idOf(side, first + i));
    }
    first += static_cast<std::size_t>(layer.size);
  }
  const std::size_t end = std::min(counts.seen, counts.taken + queueFront);
  for (std::size_t number = counts.taken; number < end; ++number) add(idOf(side, number));
}

WaveSample::Node WaveSample::add(Id id) {
  const auto place = std::partition_point(nodes_.begin(), nodes_.end(),
                                          [id](const Node& node) { return node.id < id; });
  if (place != nodes_.end() && place->id == id) return *place;

  const auto side = static_cast<std::size_t>(id % 2);
  const auto number = static_cast<std::size_t>(id / 2);
  const Layers& seen = recording_->wave(side)->seen();
  Node node{.id = id, .position = seen[number], .parent = id};
  while (seen.startOf(node.g + 1) <= number) ++node.g;
  // The search stores no parents, but the neighbour that was queued first is the one that found it.
  for (LegalMoves moves(board_, node.position); !moves.done();) {
    const Move move = moves.next();
    const std::optional<std::size_t> neighbour = seen.find(node.position.after(move));
    if (!neighbour || idOf(side, *neighbour) >= node.parent) continue;
    node.parent = idOf(side, *neighbour);
    node.move = move.reversed();
  }
  return *nodes_.insert(place, node);
}

void WaveSample::addWayTo(Id id) {
  for (Node node = add(id); node.g > 0;) node = add(node.parent);
}

}  // namespace knights::watch
