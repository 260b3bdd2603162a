#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "knights/judge/format.hpp"
#include "knights/judge/reader.hpp"
#include "knights/solver/solver.hpp"
#include "knights/standard/perimeter.hpp"

namespace knights {

// The tables that judge files are answered from. Keep it to use them again.
class JudgeTables {
 public:
  explicit JudgeTables(TableCache& cache) : cache_(cache) {}

  Perimeter& perimeter(JudgeFormat format) { return format == JudgeFormat::Uva ? uva_ : others_; }
  // For the solver, which gives moves, and distances past the limit.
  TableCache& cache() { return cache_; }

 private:
  Perimeter uva_{moveLimit(JudgeFormat::Uva)};
  Perimeter others_{moveLimit(JudgeFormat::Scoi)};
  TableCache& cache_;
};

// Answers a judge's input file as it is fed, in memory that does not grow with the file.
// `advance` returns true when all that was fed is answered; then feed more, unless ended().
class Judge final : public PausableTask {
 public:
  // More would hide the answers of a file whose every case has the same slip.
  static constexpr std::uint64_t mostWarnings = 20;

  struct Case {
    Position position;
    int line;
    int distance;
  };
  // What takeCases() gives.
  enum class Cases : std::uint8_t {
    None,
    Bounded,  // the distance of a case past the limit is only some number past the limit
    Exact,
  };

  Judge(JudgeFormat format, const Budget& budget, JudgeTables& tables, Cases kept = Cases::None);

  LineReader& input() { return reader_.input(); }
  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  // What has been added since the last call.
  std::string takeOutput() { return std::exchange(output_, {}); }
  Warnings takeWarnings() { return std::exchange(warnings_, {}); }
  std::vector<Case> takeCases() { return std::exchange(cases_, {}); }

  [[nodiscard]] bool ended() const { return ended_; }
  // Whether the file was read to its end, with no fault and nothing ignored after its last case.
  [[nodiscard]] bool readAll() const { return ended_ && !error_ && !textIgnored_; }
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  // Whether the error is the budget's fault, rather than the file's.
  [[nodiscard]] bool undecided() const { return error_ && !reader_.error(); }

 private:
  bool readCase();
  bool lookUp();
  void answer(int distance);
  void end(std::optional<Message> error);

  JudgeFormat format_;
  SolveOptions options_;
  TableCache cache_;
  Cases kept_;
  Perimeter* perimeter_ = nullptr;  // answers in place of a Solver where it can
  JudgeReader reader_;
  Setup current_;
  std::optional<Solver> solver_;
  std::uint64_t answered_ = 0;
  std::string output_;
  Warnings warnings_;
  std::uint64_t warningCount_ = 0;
  std::vector<Case> cases_;
  std::optional<Message> error_;
  bool textIgnored_ = false;
  bool ended_ = false;
};

}  // namespace knights
