#include "knights/judge/stress.hpp"

#include <algorithm>
#include <utility>

#include "knights/judge/diagnosis.hpp"
#include "knights/judge/phrases.hpp"
#include "knights/judge/shrink.hpp"
#include "knights/judge/test_set.hpp"
#include "knights/notation/characters.hpp"
#include "knights/search/phrases.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

using Stage = StressResult::Stage;

// The start of what a program printed, as valid UTF-8 with nothing that a terminal would obey.
std::string excerptOf(std::string_view bytes) {
  constexpr std::size_t longest = 2000;
  std::string text;
  while (!bytes.empty() && text.size() < longest) {
    const std::string_view before = bytes;
    const char32_t c = takeUtf8(bytes);
    const bool control = (c < ' ' && c != '\n' && c != '\t') || (c > '~' && c < 0xa0);
    if (c == '\r') continue;
    text +=
        control || c == replacementCharacter ? "?" : before.substr(0, before.size() - bytes.size());
  }
  return bytes.empty() ? text : text.append("...\n");
}

class StressTest {
 public:
  StressTest(Program& program, const StressOptions& options, JudgeTables& tables,
             const std::function<void(const StressResult&)>& onProgress)
      : options_(options),
        tables_(tables),
        onProgress_(onProgress),
        set_(options.format, tables.perimeter(options.format), options.seed),
        pacer_(program, options.format, options.timeLimit) {}

  StressResult run() && {
    if (ascend()) repeat();
    if (found_ && !result_.whyNotStarted) explain();
    return std::move(result_);
  }

 private:
  // The time for a sample of one distance.
  [[nodiscard]] Duration share() const { return options_.totalTime / 60; }

  void show(Stage stage) {
    result_.stage = stage;
    if (onProgress_) onProgress_(result_);
  }

  // Runs the groups in order of distance. No batch spans two, so whichever case of a batch fails,
  // none with fewer moves does. Returns whether all passed.
  bool ascend() {
    for (const std::vector<TestCase>& group : set_.groups) {
      std::size_t& passed =
          result_.coverage.emplace_back(StressResult::Coverage{0, group.size()}).passed;
      // Some readers lose a space only at the very start or end of the input.
      const auto atAnEnd = [&] {
        return passed < 2 && emptyOn(edge::boardStart | edge::boardEnd, group[passed].position);
      };
      const bool whole = group[0].distance <= TestSet::wholeWithin;
      const Duration start = pacer_.spent();
      while (passed < group.size() && !found_ && hasTime(start, passed, whole ? group.size() : 0)) {
        show(Stage::Ascending);
        passed += test(Batch(group).subspan(passed), whole && atAnEnd() ? 1 : pacer_.batchSize());
      }
      if (found_) return false;
    }
    return true;
  }

  // Whether to go on with cases that began at `start`: while their share of the time lasts, and
  // after that if `wanted` of them can be done within the total.
  [[nodiscard]] bool hasTime(Duration start, std::size_t done, std::size_t wanted) const {
    constexpr std::size_t fewestDone = 4;  // one for each edge
    const Duration used = pacer_.spent() - start;
    if (done < fewestDone || used < share()) return true;
    const Duration all =
        used * static_cast<Duration::rep>(wanted) / static_cast<Duration::rep>(done);
    return wanted > 0 && start + all <= options_.totalTime;
  }

  // Runs a sample again, because state that is left over does no harm while the answers only rise:
  // shuffled, with each of some cases twice in a row, and then hardest first.
  void repeat() {
    constexpr std::size_t sweeps = 16;
    std::vector<TestCase> hardestFirst;
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
      for (const auto& group : set_.groups) hardestFirst.push_back(group[sweep % group.size()]);
    }
    std::reverse(hardestFirst.begin(), hardestFirst.end());
    std::vector<TestCase> shuffled = hardestFirst;
    Random random(options_.seed);
    shuffle(shuffled, random);
    for (std::size_t i = 3; i < shuffled.size(); i += 16) shuffled[i] = shuffled[i - 1];

    pacer_.startSmall();
    for (const Batch cases : {Batch(shuffled), Batch(hardestFirst)}) {
      const Duration start = pacer_.spent();
      // With fewer than this, even a slow program would have too few pairs to go wrong on.
      constexpr std::size_t fewestDone = 16;
      for (std::size_t done = 0;
           done < cases.size() && !found_ && (done < fewestDone || hasTime(start, done, 0));) {
        show(Stage::Repeating);
        const std::size_t passed =
            test(cases.subspan(done), std::max<std::size_t>(2, pacer_.batchSize()));
        done += passed;
        result_.repeated += passed;
      }
    }
  }

  // Runs up to `size` of the first cases, and returns how many passed. Sets found_ on a failure.
  std::size_t test(Batch cases, std::size_t size) {
    const std::size_t longest =
        std::max(judgeFileCases, result_.failsOnFileOf.value_or(SIZE_MAX) / 2);
    const Batch batch = cases.first(std::min({size, longest, cases.size()}));
    Trial trial = pacer_.run(batch);
    if (!trial.failed()) return batch.size();
    if (trial.run.ending == Program::Ending::NotStarted) {
      result_.whyNotStarted = trial.run.how;
      found_ = {{}, std::move(trial)};
      return 0;
    }

    if (!trial.timedOut()) show(Stage::Shrinking);
    auto [counterexample, tried] = shrink(pacer_, batch, std::move(trial));
    if (!counterexample) return tried;
    if (counterexample->cases.size() > judgeFileCases) {
      result_.failsOnFileOf = counterexample->cases.size();
      return 0;
    }
    if (counterexample->cases.size() == 1) descend(*counterexample);
    if (!confirm(*counterexample) && counterexample->trial.timedOut())
      return tried;  // a busy machine
    found_ = std::move(counterexample);
    return 0;
  }

  // Whether every position with fewer moves than `distance` has passed.
  [[nodiscard]] bool coveredBelow(int distance) const {
    if (distance > TestSet::wholeWithin + 1) return false;
    return std::all_of(result_.coverage.begin(), result_.coverage.begin() + distance,
                       [](const auto& group) { return group.passed == group.of; });
  }

  // Looks for a nearer failure among the positions on the way from a failing case to the goal.
  void descend(Counterexample& known) {
    if (coveredBelow(known.cases[0].distance)) return;
    std::vector<Position> way{known.cases[0].position};
    const Result solution = solve(standard::puzzle(way[0]), {}, tables_.cache());
    if (!solution.moves) return;
    for (const Move move : *solution.moves) way.push_back(way.back().after(move));

    const Duration end = pacer_.spent() + 2 * options_.timeLimit;
    for (int distance = 0; way.size() > 1 && pacer_.spent() < end; ++distance, way.pop_back()) {
      if (coveredBelow(distance + 1)) continue;
      show(Stage::Shrinking);
      const TestCase nearer{way.back(), std::min(distance, moveLimit(options_.format) + 2)};
      if (Trial trial = pacer_.run({&nearer, 1}); trial.failed()) {
        known = {{nearer}, std::move(trial)};
        return;
      }
    }
  }

  // Runs the input again, with the whole time limit for its last case.
  bool confirm(Counterexample& known) {
    const Batch before = Batch(known.cases).first(known.cases.size() - 1);
    const auto count = static_cast<Duration::rep>(before.size());
    const Duration lead =
        before.empty() ? Duration() : pacer_.run(before, count * options_.timeLimit).run.elapsed;
    Trial again = pacer_.run(known.cases, lead + options_.timeLimit);
    result_.confirmed = again.failed();
    if (result_.confirmed) known.trial = std::move(again);
    return result_.confirmed;
  }

  void explain() {
    const auto& [cases, trial] = *found_;
    Failure failure{
        .kind = *trial.kind, .got = excerptOf(trial.run.output), .reason = trial.reason};
    failure.setCases(options_.format, cases, trial.blamed.value_or(cases.size() - 1),
                     tables_.cache());
    failure.diagnosis = trial.diagnosis;
    if (!failure.diagnosis && result_.confirmed) {
      failure.diagnosis = cases.size() > 1 ? Message(phrase::likelyLeftOver)
                                           : diagnose(options_.format, survey(),
                                                      tables_.perimeter(options_.format));
    }
    result_.failure = std::move(failure);
    result_.errors = excerptOf(trial.run.errors);
    const int distance = cases[0].distance;
    result_.fewest =
        cases.size() == 1 && distance <= TestSet::wholeWithin && coveredBelow(distance);
  }

  // Cases that tell the patterns apart: rounds of one from every distance, with more that are like
  // the one that failed, in its distance or in the place of its empty square.
  [[nodiscard]] std::vector<TestCase> probes() const {
    constexpr std::size_t rounds = 8;
    const TestCase& failed = found_->cases[0];
    const SquareSet empty = standard::board.emptyIn(failed.position);
    std::vector<TestCase> alike = set_.all();
    std::erase_if(alike, [&](const TestCase& each) { return !emptyOn(empty, each.position); });

    std::vector<TestCase> cases;
    const auto add = [&](const std::vector<TestCase>& from, std::size_t index) {
      const auto same = [&](const TestCase& each) { return each.position == from[index].position; };
      if (index < from.size() && !same(failed) && std::none_of(cases.begin(), cases.end(), same))
        cases.push_back(from[index]);
    };
    // A case that is harder than one that hung may be only slow.
    const int farthest =
        found_->trial.timedOut() ? failed.distance : moveLimit(options_.format) + 2;
    for (std::size_t round = 0; round < rounds; ++round) {
      add(alike, round);
      for (const std::size_t more : {rounds, 2 * rounds})
        add(set_.groups[static_cast<std::size_t>(failed.distance)], round + more);
      for (int group = 0; group <= farthest; ++group) add(set_.groups[group], round);
    }
    return cases;
  }

  // Runs the probes, each alone, so that one failure cannot spoil the next.
  std::vector<Observation> survey() {
    const bool hangs = found_->trial.timedOut();
    const Duration timeout = hangs ? pacer_.timeoutFor(1) : options_.timeLimit;
    const Duration end = pacer_.spent() + (hangs ? options_.timeLimit : 2 * share());
    std::vector<Observation> seen{{found_->cases[0], found_->trial.answer}};
    for (const TestCase& probe : probes()) {
      if (pacer_.spent() >= end) break;
      show(Stage::Diagnosing);
      const Trial trial = pacer_.run({&probe, 1}, timeout);
      if (hangs || !trial.timedOut()) seen.push_back({probe, trial.answer});
    }
    return seen;
  }

  const StressOptions& options_;
  JudgeTables& tables_;
  const std::function<void(const StressResult&)>& onProgress_;
  TestSet set_;
  Pacer pacer_;
  std::optional<Counterexample> found_;
  StressResult result_;
};

}  // namespace

std::size_t StressResult::cases() const {
  std::size_t passed = 0;
  for (const Coverage& group : coverage) passed += group.passed;
  return passed;
}

Expected<StressResult> stress(Program& program, const StressOptions& options, JudgeTables& tables,
                              const std::function<void(const StressResult&)>& onProgress) {
  Perimeter& perimeter = tables.perimeter(options.format);
  perimeter.runToEnd();
  if (!perimeter.ready()) return Message(phrase::outOfMemory);
  return StressTest(program, options, tables, onProgress).run();
}

}  // namespace knights
