#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/search/observer.hpp"
#include "knights/search/wave.hpp"
#include "knights/watch/frontiers.hpp"
#include "knights/watch/tree.hpp"

namespace knights::watch {

// What a search had done by some step.
struct Picture {
  // A branch of IDA* that began at `recent` or later stays unfolded.
  void apply(const Event& event, std::uint64_t step, std::uint64_t recent) {
    using Kind = Event::Kind;
    kind = event.kind;
    switch (kind) {
      case Kind::Iteration: return tree.begin(event, step);
      case Kind::Descend:
      case Kind::Cut: return tree.add(event, step);
      case Kind::Retreat: return tree.retreat(recent);
      case Kind::End: return;
      default: return frontiers.apply(event, step);
    }
  }

  Event::Kind kind = Event::Kind::End;  // of the last event
  Tree tree;
  Frontiers frontiers;
};

// The latest events of a search, and one picture that sums up all the earlier ones. It can show
// any step in that window, and holds no more after a billion steps than after ten thousand.
class Recording {
 public:
  static constexpr std::uint64_t window = 8192;
  // A picture shows every node of the branches that began this many steps before it.
  static constexpr std::uint64_t detail = 200;

  void add(const Event& event) {
    Event& slot = events_[size_ % window];
    if (size_ >= window) past_.apply(slot, size_ - window, UINT64_MAX);
    slot = event;
    ++size_;
  }
  void beginRound(const Event& event) {
    roundStarts_.push_back(size_);
    add(event);
  }

  [[nodiscard]] std::uint64_t size() const { return size_; }
  // The first step of each iteration or layer.
  [[nodiscard]] const std::vector<std::uint64_t>& roundStarts() const { return roundStarts_; }
  [[nodiscard]] bool forgot(std::uint64_t step) const { return oldest() > recentAt(step); }

  // `step` must be recorded and not forgotten. The picture is the same wherever the window is.
  [[nodiscard]] Picture pictureAt(std::uint64_t step) const {
    Picture picture = past_;
    for (std::uint64_t each = oldest(); each <= step; ++each) {
      picture.apply(events_[each % window], each, recentAt(step));
    }
    return picture;
  }

  // The wave from the start, and the one from the goal. Null where the search has none.
  [[nodiscard]] const Wave* wave(std::size_t side) const { return waves_[side]; }

 private:
  friend class Recorder;

  [[nodiscard]] std::uint64_t oldest() const { return size_ > window ? size_ - window : 0; }
  static std::uint64_t recentAt(std::uint64_t step) { return step > detail ? step - detail : 0; }

  std::vector<Event> events_ = std::vector<Event>(window);
  std::uint64_t size_ = 0;
  Picture past_;
  std::vector<std::uint64_t> roundStarts_;
  std::array<const Wave*, 2> waves_{};
};

// The observer that writes a Recording.
class Recorder {
 public:
  Recorder(Recording& recording, const Position& start) : recording_(&recording), start_(start) {}

  void iteration(int limit) {
    recording_->beginRound({.kind = Kind::Iteration, .h = narrow(limit), .position = start_});
  }
  void retreated() { recording_->add({.kind = Kind::Retreat}); }

  void layer(const Wave& growing, const Wave& waiting) {
    recording_->waves_[sideOf(waiting)] = &waiting;
    layer(growing);
  }
  void layer(const Wave& growing) {
    side_ = sideOf(growing);
    recording_->waves_[side_] = &growing;
    recording_->beginRound(waveEvent(Kind::Layer, {}, growing.seen()[0], growing.depth()));
  }

  void generated(Move move, const Position& position, int g, int h, Fate fate) {
    const Wave* const wave = recording_->wave(side_);
    if (wave == nullptr) {
      const Kind kind = fate == Fate::Cut ? Kind::Cut : Kind::Descend;
      return recording_->add({kind, 0, move, narrow(g), narrow(h), position});
    }
    // A position's first child shows that it has left the queue.
    for (std::size_t& taken = taken_[side_]; taken <= wave->parentNumber(); ++taken) {
      recording_->add(waveEvent(Kind::Take, {}, wave->seen()[taken], g - 1));
    }
    recording_->add(waveEvent(fate == Fate::Kept ? Kind::Queue : Kind::Drop, move, position, g));
  }

 private:
  using Kind = Event::Kind;

  static std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }
  [[nodiscard]] std::uint8_t sideOf(const Wave& wave) const {
    return wave.seen()[0] == start_ ? 0 : 1;
  }

  [[nodiscard]] Event waveEvent(Kind kind, Move move, const Position& position, int g) const {
    std::uint64_t memory = 0;
    for (const Wave* wave : recording_->waves_) {
      if (wave != nullptr) memory += wave->seen().memory();
    }
    return {kind, side_, move, narrow(g), 0, position, memory};
  }

  Recording* recording_;
  Position start_;
  std::uint8_t side_ = 0;
  std::array<std::size_t, 2> taken_{};
};

}  // namespace knights::watch
