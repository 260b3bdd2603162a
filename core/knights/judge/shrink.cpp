#include "knights/judge/shrink.hpp"

#include <utility>

namespace knights {
namespace {

// Shrinks cases that fail together though each passes alone.
class JointFailure {
 public:
  JointFailure(Pacer& pacer, Counterexample known, Duration timeout)
      : pacer_(pacer), known_(std::move(known)), timeout_(timeout) {}

  Counterexample shrink() && {
    const std::vector<TestCase>& cases = known_.cases;
    // The shortest start that fails ends in the case that goes wrong.
    if (const auto blamed = known_.trial.blamed; blamed && *blamed + 1 < cases.size())
      adopt(Batch(cases).first(*blamed + 1));
    shorten([](Batch all, std::size_t size) { return all.first(size); });
    // The shortest end of that starts with the case that causes it.
    shorten([](Batch all, std::size_t size) { return all.last(size); });
    if (cases.size() > 2) adopt(std::vector{cases.front(), cases.back()});
    for (std::size_t i = cases.size() - 1; cases.size() <= judgeFileCases && i > 1;) {
      std::vector<TestCase> fewer = cases;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(--i));
      adopt(fewer);
    }
    return std::move(known_);
  }

 private:
  // Takes `fewer` for the counterexample if they fail, and returns whether they did.
  bool adopt(Batch fewer) {
    Trial trial = pacer_.run(fewer, timeout_);
    if (!trial.failed()) return false;
    known_ = {{fewer.begin(), fewer.end()}, std::move(trial)};
    return true;
  }

  // Bisects for the least size at which `part` of the cases fails. Two is the likeliest.
  void shorten(Batch (*part)(Batch, std::size_t)) {
    for (std::size_t passes = 1; passes + 1 < known_.cases.size();) {
      const std::size_t size = passes == 1 ? 2 : (passes + known_.cases.size()) / 2;
      if (!adopt(part(known_.cases, size))) passes = size;
    }
  }

  Pacer& pacer_;
  Counterexample known_;
  Duration timeout_;
};

Shrunk failing(Batch cases, Trial trial, std::size_t tried) {
  return {Counterexample{{cases.begin(), cases.end()}, std::move(trial)}, tried};
}

}  // namespace

Shrunk shrink(Pacer& pacer, Batch batch, Trial failed) {
  if (failed.blamed && batch.size() > 1) {
    const Batch alone = batch.subspan(*failed.blamed, 1);
    if (Trial trial = pacer.run(alone); trial.failed())
      return failing(alone, std::move(trial), *failed.blamed + 1);
  }

  // A crash or a hang loses buffered output, so bisect. The cases from `start` to `end` fail, and
  // those before `passed` have passed in smaller runs.
  std::size_t start = 0;
  std::size_t passed = 0;
  std::size_t end = batch.size();
  Duration inPieces{};
  while (end - start > 1 && passed < end) {
    const Batch half = batch.subspan(passed, (end - passed + 1) / 2);
    Trial trial = pacer.run(half);
    if (trial.failed()) {
      start = passed;
      end = passed + half.size();
      inPieces = {};
      failed = std::move(trial);
    } else {
      passed += half.size();
      inPieces += trial.run.elapsed;
    }
  }
  const Batch rest = batch.subspan(start, end - start);
  if (rest.size() == 1) return failing(rest, std::move(failed), end);

  // Every piece passes. If the whole does too when it has the time, it was only slow.
  if (failed.timedOut()) {
    failed = pacer.run(rest, 2 * inPieces + pacer.timeLimit());
    if (!failed.failed()) return {std::nullopt, end};
  }
  const Duration timeout = 2 * inPieces + pacer.timeLimit() / 4;
  Counterexample known{{rest.begin(), rest.end()}, std::move(failed)};
  return {JointFailure(pacer, std::move(known), timeout).shrink(), end};
}

}  // namespace knights
