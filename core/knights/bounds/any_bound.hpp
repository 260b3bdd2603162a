#pragma once

#include <memory>
#include <optional>

#include "knights/bounds/bound.hpp"
#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/bounds/pattern_bound.hpp"

namespace knights {

// A heuristic that is chosen at run time, so that one copy of a search serves them all.
class AnyBound {
 public:
  using Estimate = PatternBound::Estimate;  // the others need only its `moves`

  // Misplaced knights, unless one of the following is called.
  explicit AnyBound(const Puzzle& puzzle) : puzzle_(puzzle), misplaced_(puzzle) {}

  void useMatching() { matching_ = std::make_shared<MatchingCache>(puzzle_); }
  // `tables` and `estimator` must outlive the bound.
  void usePatterns(const TableSet& tables) { patterns_.emplace(tables); }
  void use(Estimator& estimator) { estimator_ = &estimator; }

  [[nodiscard]] Estimate at(const Position& position) const {
    if (estimator_ != nullptr)
      return {PatternLookups::State(), estimator_->estimate(puzzle_, position)};
    if (patterns_) return patterns_->at(position);
    return {PatternLookups::State(),
            matching_ ? matching_->at(position) : misplaced_.at(position).moves};
  }
  [[nodiscard]] Estimate after(const Estimate& before, const Position& position, Move move) const {
    return patterns_ ? patterns_->after(before, position, move) : at(position.after(move));
  }

  [[nodiscard]] int cost() const {
    if (estimator_ != nullptr) return estimator_->cost();
    return matching_ ? MatchingBound::costFor(puzzle_.goal) : 1;
  }

 private:
  Puzzle puzzle_;
  MisplacedBound misplaced_;
  std::shared_ptr<MatchingCache> matching_;
  std::optional<PatternBound> patterns_;
  Estimator* estimator_ = nullptr;
};

}  // namespace knights
