#include "knights/judge/pacer.hpp"

#include <algorithm>

namespace knights {

Trial Pacer::run(Batch cases, Duration timeout) {
  Trial trial(program_, format_, cases, timeout);
  const Duration elapsed = trial.run.elapsed;
  spent_ += elapsed;
  if (trial.failed()) return trial;

  startup_ = std::min(startup_, elapsed);
  const Duration each = (elapsed - startup_) / std::ssize(cases);
  // One case cannot tell the start from the work, so it lowers the estimate only slowly.
  perCase_ = cases.size() == 1 ? std::max(each, perCase_ * 4 / 5) : each;
  largestPassed_ = std::max(largestPassed_, cases.size());
  return trial;
}

std::size_t Pacer::batchSize() const {
  constexpr std::size_t growth = 4;
  constexpr std::size_t largest = 2048;
  const Duration work = std::min(timeLimit_ / 8, (timeLimit_ - startup_) / 2);
  const auto fitting = static_cast<std::uint64_t>(work / std::max(perCase_, Duration(1)));
  const std::size_t most = std::clamp<std::size_t>(growth * largestPassed_, 1, largest);
  return static_cast<std::size_t>(std::clamp<std::uint64_t>(fitting, 1, most));
}

Duration Pacer::timeoutFor(std::size_t cases) const {
  // A case takes up to three times as long as one that is a move nearer.
  const Duration work = 4 * perCase_ * static_cast<Duration::rep>(cases);
  return std::min(timeLimit_, startup_ * 5 / 4 + work + timeLimit_ / 10);
}

}  // namespace knights
