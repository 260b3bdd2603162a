#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "knights/heuristics/tables.hpp"
#include "knights/model/any_rules.hpp"
#include "knights/standard/pattern_lookups.hpp"
#include "knights/standard/table_builder.hpp"

namespace knights {

// Tables hold distances under the free rules. Under turns they are still lower bounds, so patterns
// serve there, but the complete table no longer gives the distance.
constexpr bool completeTableServes(const Puzzle& puzzle) {
  return tablesServe(puzzle) && playedFreely(puzzle);
}

// The tables of the 5×5 board, built one after another.
//
// Each pattern is looked up twice: for the position, and for its mirror image in the table of the
// goal's mirror image. Where the goal is its own image, one table serves both.
class TableSet final : public Tables {
 public:
  struct Recipe {
    const Pattern* pattern;
    TwoColours goal;
  };

  TableSet(Tier tier, const TwoColours& goal);

  [[nodiscard]] const std::vector<Recipe>& recipes() const { return recipes_; }

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] bool ready() const override { return built_ == recipes_.size(); }
  [[nodiscard]] std::uint64_t peakMemory() const override { return peakMemory_; }

  // These need ready(). The first is for the tiers of patterns, the others for the complete table.
  [[nodiscard]] const PatternLookups& lookups() const { return *lookups_; }
  [[nodiscard]] const DistanceTable& table() const { return builders_[0]->table(); }
  [[nodiscard]] const std::vector<std::uint64_t>& layers() const { return builders_[0]->layers(); }

 private:
  std::vector<Recipe> recipes_;
  std::vector<std::unique_ptr<TableBuilder>> builders_;
  std::optional<PatternLookups> lookups_;
  std::size_t built_ = 0;
  std::uint64_t peakMemory_ = 0;
};

}  // namespace knights
