#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "knights/base/task.hpp"
#include "knights/tables/table_builder.hpp"

namespace knights {

// From the cheapest to build to the cheapest to use.
enum class Tier : std::uint8_t { SmallPatterns, LargePatterns, Complete };

// The tables of one tier for one goal, built one after another by whoever needs them first.
//
// Each pattern is looked up twice: for the position, and for its mirror image in the table of the
// goal's mirror image. Where the goal is its own image, one table serves both.
class TableSet final : public Task {
 public:
  TableSet(Tier tier, const Position& goal);

  // Also ends when memory runs out, and may be called again to retry.
  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] bool ready() const { return built_ == plans_.size(); }
  [[nodiscard]] std::uint64_t peakMemory() const { return peakMemory_; }

  // These need ready().
  [[nodiscard]] const DistanceTable& table(std::size_t pattern = 0) const {
    return builders_[pattern]->table();
  }
  [[nodiscard]] const DistanceTable& tableForImages(std::size_t pattern) const {
    return table(pattern + builders_.size() - std::tuple_size_v<PatternPair>);
  }
  [[nodiscard]] const std::vector<std::uint64_t>& layers() const { return builders_[0]->layers(); }

 private:
  struct Plan {
    const Pattern* pattern;
    Position goal;
  };

  std::vector<Plan> plans_;
  std::vector<std::unique_ptr<TableBuilder>> builders_;
  std::size_t built_ = 0;
  std::uint64_t peakMemory_ = 0;
};

}  // namespace knights
