#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "knights/watch/run.hpp"

namespace knights::watch {

// A search that can be shown at any step. Aim it, advance it until it is there, and read it.
//
// Searches are deterministic, so a step that the recording has forgotten is reached by searching
// again from the start.
class Watch final : public PausableTask {
 public:
  static constexpr std::uint64_t lastStep = UINT64_MAX;
  // IDA* follows no line further, so that a snapshot stays small even where it would never end.
  static constexpr int deepest = 250;

  // `cache` must outlive the watch.
  Watch(Subject subject, TableCache& cache);

  void aimAt(std::uint64_t step);
  // At the first step of the first round that begins after `step`, or else the end.
  void aimAtRoundAfter(std::uint64_t step);
  // Returns true on arrival, or at the end of the search if that comes first.
  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override { return run_->progress(); }

  // False while tables are being built. The rest is about the nearest step to the aim so far.
  [[nodiscard]] bool begun() const { return recording_.size() > 0; }
  [[nodiscard]] std::uint64_t step() const { return std::min(aim_, recording_.size() - 1); }
  [[nodiscard]] Snapshot snapshot() const { return recording_.snapshotAt(step()); }

  [[nodiscard]] const Puzzle& puzzle() const { return subject_.puzzle; }
  [[nodiscard]] const SolveOptions& options() const { return subject_.options; }
  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] const Run& run() const { return *run_; }

 private:
  void restart();
  bool arrived();

  Subject subject_;
  TableCache* cache_;
  Recording recording_;
  std::optional<Run> run_;
  bool ended_ = false;
  std::uint64_t aim_ = 0;
  std::optional<std::uint64_t> roundAfter_;
};

}  // namespace knights::watch
