#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "knights/watch/event.hpp"

namespace knights::watch {

// The tree of IDA*'s current iteration. A branch that is finished folds into its first node, which
// keeps the count. What is left is the path and its siblings, so the size follows the depth alone.
class Tree {
 public:
  struct Node {
    Event event;
    std::uint64_t step = 0;
    std::size_t parent = 0;
    std::uint64_t number = 0;  // the nodes generated in this iteration up to this one
    std::uint64_t below = 0;   // those under it, once it is finished
  };

  struct Iteration {
    int limit = 0;
    std::uint64_t firstStep = 0;
    std::uint64_t nodes = 0;
  };

  void begin(Event root, std::uint64_t step) {
    iterations_.push_back({root.h, step});
    root.h = static_cast<std::int16_t>(iterations_[0].limit);  // the first limit is h(start)
    nodes_.assign(1, {root, step});
    current_ = pathEnd_ = 0;
    leastCut_.reset();
  }

  void add(const Event& child, std::uint64_t step) {
    current_ = nodes_.size();
    nodes_.push_back({child, step, pathEnd_, ++iterations_.back().nodes});
    if (child.kind == Event::Kind::Descend) {
      pathEnd_ = current_;
    } else {
      const int f = child.g + child.h;
      leastCut_ = std::min(f, leastCut_.value_or(f));
    }
  }

  // A branch stays unfolded if it began at `recent` or later.
  void retreat(std::uint64_t recent) {
    Node& finished = nodes_[pathEnd_];
    finished.below = iterations_.back().nodes - finished.number;
    if (pathEnd_ != 0 && finished.step < recent) nodes_.resize(pathEnd_ + 1);
    current_ = pathEnd_ = finished.parent;
  }

  // In the order generated, the root first.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Node& current() const { return nodes_[current_]; }
  [[nodiscard]] const std::vector<Iteration>& iterations() const { return iterations_; }
  // The least f cut in this iteration so far: the next limit.
  [[nodiscard]] std::optional<int> leastCut() const { return leastCut_; }

 private:
  std::vector<Node> nodes_;
  std::vector<Iteration> iterations_;
  std::size_t current_ = 0;
  std::size_t pathEnd_ = 0;
  std::optional<int> leastCut_;
};

}  // namespace knights::watch
