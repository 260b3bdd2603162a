#include "knights/judge/judge.hpp"

#include "knights/judge/phrases.hpp"

namespace knights {

Judge::Judge(JudgeFormat format, const Budget& budget, TableCache& cache, bool keepCases)
    : format_(format),
      options_{.maxMoves = keepCases ? Limits::noMoveLimit : moveLimit(format), .budget = budget},
      cache_(cache),
      keepCases_(keepCases) {
  // A perimeter knows nothing past the limit, and counts no nodes.
  if (!keepCases && !budget.maxNodes && budget.maxMemory >= Perimeter::mostMemory) {
    perimeter_.emplace(moveLimit(format));
  }
}

bool Judge::advance(Work& work) {
  constexpr std::int64_t workPerCase = 30;  // to read it, set up its search and write its line
  if (perimeter_ && !perimeter_->ready()) {
    if (!perimeter_->advance(work)) return false;
    if (!perimeter_->ready()) perimeter_.reset();
  }
  while (!ended_) {
    if (!solver_) {
      if (!work.spend(workPerCase)) return false;
      if (!readCase()) return true;
      if (perimeter_) {
        print(perimeter_->distanceOf(current_.position));
        continue;
      }
      solver_.emplace(standard::puzzle(current_.position), options_, cache_);
    }
    if (!solver_->advance(work)) return false;
    answer(solver_->result());
    solver_.reset();
  }
  return true;
}

bool Judge::readCase() {
  Warnings warnings;
  const std::optional<Setup> next = reader_.next(warnings);
  for (Message& warning : warnings) {
    if (++warningCount_ <= mostWarnings || reader_.ended()) warnings_.push_back(std::move(warning));
    if (reader_.ended()) --warningCount_;  // the one about the file's end is always shown
  }
  if (reader_.ended() || reader_.error()) end(reader_.error());
  if (!next) return false;
  current_ = *next;
  return true;
}

void Judge::answer(const Result& result) {
  if (result.status == Status::Undecided) {
    return end(Message({current_.line}, phrase::caseUndecided, {answered_ + 1}));
  }
  // The lower bound is the distance itself where the case was solved, and past the limit otherwise.
  const bool within = result.lowerBound <= moveLimit(format_);
  print(within ? std::optional(result.lowerBound) : std::nullopt);
  if (keepCases_) cases_.push_back({current_, result.lowerBound});
}

void Judge::print(std::optional<int> distance) {
  appendAnswer(output_, format_, ++answered_, distance);
}

void Judge::end(std::optional<Message> error) {
  if (warningCount_ > mostWarnings) {
    warnings_.push_back(Message(phrase::moreWarnings, {warningCount_ - mostWarnings}));
  }
  error_ = std::move(error);
  ended_ = true;
}

Progress Judge::progress() const {
  const std::uint64_t own = perimeter_ ? perimeter_->progress().memory : 0;
  return {.phase = Progress::Phase::Cases, .nodes = answered_, .memory = own + cache_.memory()};
}

}  // namespace knights
