#pragma once

#include <cstdint>

#include "knights/judge/trial.hpp"

namespace knights {

// Runs a program on batches, and learns its pace from those that pass.
//
// A batch is sized to take a small part of the time limit, and is stopped soon after it should have
// ended. So a hang costs little to find, however many cases the batch has.
class Pacer {
 public:
  Pacer(Program& program, JudgeFormat format, Duration timeLimit)
      : program_(program), format_(format), timeLimit_(timeLimit) {}

  Trial run(Batch cases, Duration timeout);
  // One case gets the whole time limit.
  Trial run(Batch cases) {
    return run(cases, cases.size() == 1 ? timeLimit_ : timeoutFor(cases.size()));
  }

  [[nodiscard]] std::size_t batchSize() const;
  // Never more than the time limit, so that no batch can hide a case that is too slow.
  [[nodiscard]] Duration timeoutFor(std::size_t cases) const;
  // Forgets the pace, for cases that are unlike the last ones.
  void startSmall() { largestPassed_ = 1; }

  [[nodiscard]] Duration timeLimit() const { return timeLimit_; }
  // The time of all runs so far.
  [[nodiscard]] Duration spent() const { return spent_; }

 private:
  Program& program_;
  JudgeFormat format_;
  Duration timeLimit_;
  Duration spent_{};
  Duration startup_ = timeLimit_;  // the quickest run that passed
  Duration perCase_{};             // on top of that, lately
  std::size_t largestPassed_ = 0;
};

}  // namespace knights
