#include "knights/watch/frame.hpp"

#include <array>
#include <string_view>

#include "knights/interface/json_report.hpp"
#include "knights/interface/names.hpp"
#include "knights/notation/writer.hpp"
#include "knights/watch/wave_sample.hpp"

namespace knights::watch {
namespace {

constexpr std::array<std::string_view, 9> eventNames{
    "iteration", "descend", "cut", "retreat", "layer", "take", "queue", "drop", "end"};

void writeCount(JsonWriter& json, std::string_view key, std::uint64_t count) {
  json.key(key).number(count);
}

void writeTreeNode(JsonWriter& json, const Board& board, const Tree& tree, const Tree::Node& node) {
  writeCount(json.beginObject(), "id", node.step);
  json.key("position").string(writePosition(board, node.event.position));
  json.key("g").number(node.event.g).key("h").number(node.event.h);
  if (node.event.g > 0) {
    writeCount(json, "parent", tree.nodes()[node.parent].step);
    json.key("move").string(writeMove(board, node.event.move));
  }
  if (node.event.kind == Event::Kind::Cut) json.key("cut").boolean(true);
  if (node.below > 0) writeCount(json, "below", node.below);
  json.endObject();
}

void writeTree(JsonWriter& json, const Board& board, const Tree& tree) {
  std::uint64_t generated = 0;
  json.key("tree").beginObject().key("iterations").beginArray();
  for (const Tree::Iteration& iteration : tree.iterations()) {
    json.beginObject().key("limit").number(iteration.limit);
    writeCount(json, "nodes", iteration.nodes);
    writeCount(json, "firstStep", iteration.firstStep);
    json.endObject();
    generated += iteration.nodes;
  }
  json.endArray();
  if (const std::optional<int> least = tree.leastCut()) json.key("leastCut").number(*least);
  json.endObject().key("nodes").beginArray();
  for (const Tree::Node& node : tree.nodes()) writeTreeNode(json, board, tree, node);
  writeCount(json.endArray(), "current", tree.current().step);
  writeCount(json, "generated", generated);
}

// Returns the positions that the wave has generated.
std::uint64_t writeSide(JsonWriter& json, const Frontiers::Side& side) {
  std::uint64_t generated = side.seen - 1;
  writeCount(json.beginObject(), "seen", side.seen);
  writeCount(json, "taken", side.taken);
  json.key("layers").beginArray();
  for (const Frontiers::Layer& layer : side.layers) {
    writeCount(json.beginObject(), "size", layer.size);
    writeCount(json, "dropped", layer.dropped);
    writeCount(json, "firstStep", layer.firstStep);
    json.endObject();
    generated += layer.dropped;
  }
  json.endArray().endObject();
  return generated;
}

void writeWaves(JsonWriter& json, const Watch& watch, const Frontiers& frontiers) {
  const Board& board = watch.puzzle().board;
  const WaveSample sample(board, watch.recording(), frontiers);
  std::uint64_t generated = 0;
  json.key("waves").beginObject().key("sides").beginArray();
  for (std::size_t side = 0; side < 2 && watch.recording().wave(side) != nullptr; ++side) {
    generated += writeSide(json, frontiers.side(side));
  }
  writeCount(json.endArray(), "memory", frontiers.last().memory);
  if (const auto parent = sample.expanding()) writeCount(json, "expanding", *parent);
  if (const auto twin = sample.meeting()) writeCount(json, "meeting", *twin);
  json.endObject().key("nodes").beginArray();
  for (const WaveSample::Node& node : sample.nodes()) {
    writeCount(json.beginObject(), "id", node.id);
    json.key("position").string(writePosition(board, node.position)).key("g").number(node.g);
    if (node.g > 0) {
      writeCount(json, "parent", node.parent);
      json.key("move").string(writeMove(board, node.move));
    }
    json.endObject();
  }
  writeCount(json.endArray(), "current", sample.current());
  writeCount(json, "generated", generated);
}

}  // namespace

void writeFrame(JsonWriter& json, const Watch& watch) {
  const Picture picture = watch.picture();
  writeCount(json, "step", watch.step());
  json.key("event").string(nameOf(eventNames, picture.kind));
  if (!picture.tree.nodes().empty()) {
    writeTree(json, watch.puzzle().board, picture.tree);
  } else if (watch.step() > 0 || picture.kind == Event::Kind::Layer) {
    writeWaves(json, watch, picture.frontiers);
  } else {  // it ended before it could begin
    json.key("nodes").beginArray().endArray().key("current").number(0).key("generated").number(0);
  }
  if (picture.kind == Event::Kind::End) writeEnding(json, watch.puzzle(), watch.run());
}

void writeEnding(JsonWriter& json, const Puzzle& puzzle, const Run& run) {
  writeMembers(json.key("result").beginObject(), puzzle, run.result());
  json.endObject();
  if (const std::optional<Result> claim = run.claim()) {
    json.key("claim").beginObject().key("limit").number(claim->lowerBound);
    if (claim->moves) writeCount(json, "length", claim->moves->size());
    json.endObject();
  }
}

}  // namespace knights::watch
