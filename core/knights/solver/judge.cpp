#include "knights/solver/judge.hpp"

namespace knights {

Judge::Judge(JudgeFormat format, const Budget& budget, TableCache& cache, bool keepCases)
    : format_(format),
      options_{.maxMoves = keepCases ? Limits::noMoveLimit : moveLimit(format), .budget = budget},
      cache_(cache),
      keepCases_(keepCases) {}

bool Judge::advance(Work& work) {
  constexpr std::int64_t workPerCase = 30;  // to read it, set up its search and write its line
  while (!ended_) {
    if (!solver_) {
      if (!work.spend(workPerCase)) return false;
      if (!startCase()) return true;
    }
    if (!solver_->advance(work)) return false;
    answer(solver_->result());
    solver_.reset();
  }
  return true;
}

bool Judge::startCase() {
  Warnings warnings;
  const std::optional<Setup> next = reader_.next(warnings);
  for (Message& warning : warnings) {
    if (++warningCount_ <= mostWarnings || reader_.ended()) warnings_.push_back(std::move(warning));
    if (reader_.ended()) --warningCount_;  // the one about the file's end is always shown
  }
  if (reader_.ended() || reader_.error()) end(reader_.error());
  if (!next) return false;
  current_ = *next;
  solver_.emplace(standard::puzzle(current_.position), options_, cache_);
  return true;
}

void Judge::answer(const Result& result) {
  if (result.status == Status::Undecided) {
    return end(Message({current_.line}, phrase::caseUndecided, {answered_ + 1}));
  }
  // The lower bound is the distance itself where the case was solved, and past the limit otherwise.
  const bool within = result.lowerBound <= moveLimit(format_);
  appendAnswer(output_, format_, ++answered_,
               within ? std::optional(result.lowerBound) : std::nullopt);
  if (keepCases_) cases_.push_back({current_, result.lowerBound});
}

void Judge::end(std::optional<Message> error) {
  if (warningCount_ > mostWarnings) {
    warnings_.push_back(Message(phrase::moreWarnings, {warningCount_ - mostWarnings}));
  }
  error_ = std::move(error);
  ended_ = true;
}

Progress Judge::progress() const {
  return {.phase = Progress::Phase::Cases, .nodes = answered_, .memory = cache_.memory()};
}

}  // namespace knights
