// The frame of a search that has an open and a closed list: A*, greedy or depth-first.
#include <algorithm>
#include <array>
#include <vector>

#include "knights/interface/watch_report.hpp"
#include "knights/model/writer.hpp"
#include "knights/search/search_lists.hpp"

namespace knights::watch {
namespace {

using Id = NodeLog::Id;
using List = NodeLog::List;

// The first few nodes of a list, and its size.
template <class Before>
class Front {
 public:
  explicit Front(Before before) : before_(before) {}

  void add(Id id) {
    ++size_;
    if (ids_.size() == rows && !before_(id, ids_.back())) return;
    ids_.insert(std::upper_bound(ids_.begin(), ids_.end(), id, before_), id);
    if (ids_.size() > rows) ids_.pop_back();
  }

  void write(JsonWriter& json, std::string_view name, std::string_view countName) const {
    json.key(countName).number(size_).key(name).beginArray();
    for (const Id id : ids_) json.number(std::uint64_t{id});
    json.endArray();
  }
  [[nodiscard]] const std::vector<Id>& ids() const { return ids_; }

 private:
  static constexpr std::size_t rows = 5;

  Before before_;
  std::vector<Id> ids_;
  std::uint64_t size_ = 0;
};

class ListFrame {
 public:
  ListFrame(const Watch& watch, const Lists& lists)
      : watch_(watch), log_(watch.recording().log()), lists_(lists), step_(watch.step()) {}

  void write(JsonWriter& json) const {
    const Algorithm algorithm = watch_.options().algorithm;
    const Priority priority = algorithm == Algorithm::AStar ? Priority::AStar : Priority::Greedy;
    const auto entryOf = [&](Id id) {
      return OpenEntry{.number = log_[id].position, .g = log_[id].g, .h = log_[id].h};
    };
    Front open([&](Id a, Id b) {
      return algorithm == Algorithm::Dfs ? a > b : leavesBefore(priority, entryOf(a), entryOf(b));
    });
    Front closed([&](Id a, Id b) { return log_[a].closedAt > log_[b].closedAt; });
    json.key("lists").beginObject();
    for (Id id = lists_.nodes; id-- > 0;) {
      if (log_[id].replacedAt == step_) json.key("replacedG").number(log_[id].g);
      if (log_[id].listAt(step_) == List::Open) open.add(id);
      if (log_[id].listAt(step_) == List::Closed) closed.add(id);
    }

    open.write(json, "open", "openCount");
    closed.write(json, "closed", "closedCount");
    json.key("duplicates").number(lists_.duplicates).key("reopened").number(lists_.reopened);
    json.key("expanding").number(std::uint64_t{lists_.expanding});
    json.endObject().key("current").number(std::uint64_t{lists_.current});
    json.key("generated").number(lists_.generated).key("nodes").beginArray();

    std::vector<Id> written = writeTree(json);
    for (const auto& ids : {open.ids(), closed.ids(), {lists_.current}}) {
      for (const Id id : ids) {
        if (std::find(written.begin(), written.end(), id) != written.end()) continue;
        writeNode(json, id).endObject();
        written.push_back(id);
      }
    }
    json.endArray();
  }

 private:
  // Writes the part of the search tree that is worth drawing: the last generations of the way to
  // the node being expanded, with the children of those nodes and of any expanded lately.
  std::vector<Id> writeTree(JsonWriter& json) const {
    constexpr std::size_t generations = 18;
    std::vector<Id> way{lists_.expanding};
    while (way.back() != 0 && way.size() < generations) way.push_back(log_[way.back()].parent);
    const Id top = way.back();
    const auto unfolded = [&](Id id) {
      return log_[id].closedAt + Recording::detail >= step_ ||
             std::find(way.begin(), way.end(), id) != way.end();
    };

    std::vector<std::uint32_t> below(lists_.nodes - top);
    for (Id id = lists_.nodes - 1; id > top; --id) {
      if (log_[id].parent >= top) below[log_[id].parent - top] += 1 + below[id - top];
    }
    std::vector<Id> tree;
    std::vector<bool> showsChildren(lists_.nodes - top);
    for (Id id = top; id < lists_.nodes; ++id) {
      const Id parent = log_[id].parent;
      if (id != top && (parent < top || !showsChildren[parent - top])) continue;
      tree.push_back(id);
      showsChildren[id - top] = unfolded(id);
      writeNode(json, id);
      if (id != top) json.key("parent").number(std::uint64_t{parent});
      if (below[id - top] > 0) json.key("below").number(std::uint64_t{below[id - top]});
      json.endObject();
    }
    return tree;
  }

  // Leaves the node's object open.
  JsonWriter& writeNode(JsonWriter& json, Id id) const {
    constexpr std::array<std::string_view, 3> listNames{"open", "closed", "replaced"};
    const Board& board = watch_.puzzle().board;
    const NodeLog::Node& node = log_[id];
    json.beginObject().key("id").number(std::uint64_t{id}).key("g").number(node.g);
    json.key("position").string(writePosition(board, log_.positionOf(id)));
    if (infoOf(watch_.options().algorithm).takesHeuristic) json.key("h").number(node.h);
    if (id != 0) json.key("move").string(writeArrival(board, log_.positionOf(id), node.move));
    return json.key("list").string(listNames[static_cast<std::size_t>(node.listAt(step_))]);
  }

  const Watch& watch_;
  const NodeLog& log_;
  const Lists& lists_;
  std::uint64_t step_;
};

}  // namespace

void writeLists(JsonWriter& json, const Watch& watch, const Lists& lists) {
  ListFrame(watch, lists).write(json);
}

}  // namespace knights::watch
