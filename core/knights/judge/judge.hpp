#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "knights/judge/format.hpp"
#include "knights/judge/perimeter.hpp"
#include "knights/judge/reader.hpp"
#include "knights/solver/solver.hpp"

namespace knights {

// Answers a judge's input file as it is fed, in memory that does not grow with the file.
// `advance` returns true when all that was fed is answered; then feed more, unless ended().
class Judge final : public Task {
 public:
  // A file whose every case has the same slip should not bury its answers.
  static constexpr std::uint64_t mostWarnings = 20;

  struct Case {
    Setup setup;
    int distance;
  };

  // With `keepCases`, cases past the judge's limit are solved too, and all are kept.
  Judge(JudgeFormat format, const Budget& budget, TableCache& cache, bool keepCases = false);

  LineReader& input() { return reader_.input(); }
  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  // What has been added since the last call.
  std::string takeOutput() { return std::exchange(output_, {}); }
  Warnings takeWarnings() { return std::exchange(warnings_, {}); }

  [[nodiscard]] bool ended() const { return ended_; }
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  // Whether the error is the budget's fault, rather than the file's.
  [[nodiscard]] bool undecided() const { return error_ && !reader_.error(); }
  [[nodiscard]] const std::vector<Case>& cases() const { return cases_; }

 private:
  bool readCase();
  void answer(const Result& result);
  void print(std::optional<int> distance);
  void end(std::optional<Message> error);

  JudgeFormat format_;
  SolveOptions options_;
  TableCache& cache_;
  bool keepCases_;
  std::optional<Perimeter> perimeter_;  // answers in place of a Solver where it can
  JudgeReader reader_;
  Setup current_;
  std::optional<Solver> solver_;
  std::uint64_t answered_ = 0;
  std::string output_;
  Warnings warnings_;
  std::uint64_t warningCount_ = 0;
  std::vector<Case> cases_;
  std::optional<Message> error_;
  bool ended_ = false;
};

}  // namespace knights
