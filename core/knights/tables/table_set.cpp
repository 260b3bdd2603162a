#include "knights/tables/table_set.hpp"

namespace knights {

TableSet::TableSet(Tier tier, const Position& goal) {
  if (tier == Tier::Complete) {
    plans_.push_back({&completePattern, goal});
  } else {
    const PatternPair& patterns = tier == Tier::SmallPatterns ? smallPatterns : largePatterns;
    for (const Position& target : {goal, standard::mirror(goal)}) {
      for (const Pattern& pattern : patterns) plans_.push_back({&pattern, target});
      if (standard::mirror(goal) == goal) break;
    }
  }
  const auto [kept, whileBuilding] = TableBuilder::memoryFor(*plans_[0].pattern, goal);
  peakMemory_ = plans_.size() * kept + whileBuilding;
}

bool TableSet::advance(Work& work) {
  for (; !ready(); ++built_) {
    if (builders_.size() == built_) {
      auto builder = std::make_unique<TableBuilder>(*plans_[built_].pattern, plans_[built_].goal);
      if (!builder->allocated()) return true;
      builders_.push_back(std::move(builder));
    }
    if (!builders_.back()->advance(work)) return false;
  }
  if (built_ > 1 && !lookups_) {
    const auto at = [this](std::size_t index) { return &builders_[index % built_]->table(); };
    lookups_.emplace(std::array{at(0), at(1), at(2), at(3)});
  }
  return true;
}

Progress TableSet::progress() const {
  Progress total{.phase = Progress::Phase::Table};
  int percents = 0;
  for (const auto& builder : builders_) {
    const Progress part = builder->progress();
    total.nodes += part.nodes;
    total.memory += part.memory;
    percents += *part.percent;
  }
  total.percent = percents / static_cast<int>(plans_.size());
  return total;
}

}  // namespace knights
