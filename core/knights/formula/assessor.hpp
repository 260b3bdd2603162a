#pragma once

#include <memory>

#include "knights/formula/assessment.hpp"

namespace knights {

// Tries an estimate on every position that can reach a puzzle's goal, nearest first.
class Assessor final : public PausableTask {
 public:
  Assessor(const Puzzle& puzzle, const Budget& budget, std::unique_ptr<UserHeuristic> heuristic);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  // So far, while the task is under way.
  [[nodiscard]] const Assessment& assessment() const { return assessment_; }
  // If there is an error, the assessment means nothing.
  [[nodiscard]] const std::optional<Message>& error() const { return heuristic_->error(); }

 private:
  Puzzle puzzle_;
  Budget budget_;
  std::unique_ptr<UserHeuristic> heuristic_;
  Assessment assessment_;
  std::unique_ptr<Survey> survey_;
};

}  // namespace knights
