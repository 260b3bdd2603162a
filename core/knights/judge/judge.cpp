#include "knights/judge/judge.hpp"

#include "knights/judge/phrases.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/standard/board.hpp"

namespace knights {

Judge::Judge(JudgeFormat format, const Budget& budget, JudgeTables& tables, Cases kept)
    : format_(format),
      options_{.maxMoves = kept == Cases::Exact ? Limits::noMoveLimit : moveLimit(format),
               .budget = budget},
      cache_(tables.cache().share(standard::puzzle(standard::goal), budget.maxMemory)),
      kept_(kept) {
  // A perimeter counts no nodes, so it cannot keep to a budget of them.
  if (!budget.maxNodes && budget.maxMemory >= Perimeter::mostMemory) {
    perimeter_ = &tables.perimeter(format);
  }
}

bool Judge::advance(Work& work) {
  constexpr std::int64_t workPerCase = 10;  // to read it, look it up and write its line
  if (perimeter_ != nullptr && !perimeter_->ready()) {
    if (!perimeter_->advance(work)) return false;
    if (!perimeter_->ready()) perimeter_ = nullptr;
  }
  while (!ended_) {
    if (!solver_) {
      if (!work.spend(workPerCase)) return false;
      if (!readCase()) return true;
      if (lookUp()) continue;
      solver_.emplace(standard::puzzle(current_.position), options_, cache_);
    }
    if (!solver_->advance(work)) return false;
    if (solver_->result().status == Status::Undecided) {
      end(Message({current_.line}, phrase::caseUndecided, {answered_ + 1}));
    } else {
      // That is the distance itself where the case was solved, and past the limit otherwise.
      answer(solver_->result().lowerBound);
    }
    solver_.reset();
  }
  return true;
}

bool Judge::readCase() {
  Warnings warnings;
  const std::optional<Setup> next = reader_.next(warnings);
  for (Message& warning : warnings) {
    textIgnored_ = warning.code() == phrase::extraText.code;
    if (++warningCount_ <= mostWarnings || reader_.ended()) warnings_.push_back(std::move(warning));
    if (reader_.ended()) --warningCount_;  // the one about the file's end is always shown
  }
  if (reader_.ended() || reader_.error()) end(reader_.error());
  if (!next) return false;
  current_ = *next;
  return true;
}

// Answers the case from the perimeter, and returns true, unless it needs a search.
bool Judge::lookUp() {
  if (perimeter_ == nullptr) return false;
  const std::optional<int> distance = perimeter_->distanceOf(current_.position);
  if (!distance && kept_ == Cases::Exact) return false;
  answer(distance.value_or(moveLimit(format_) + 1));
  return true;
}

void Judge::answer(int distance) {
  appendAnswer(output_, format_, ++answered_, answerFor(format_, distance));
  if (kept_ != Cases::None) cases_.push_back({current_.position, current_.line, distance});
}

void Judge::end(std::optional<Message> error) {
  if (warningCount_ > mostWarnings) {
    warnings_.push_back(Message(phrase::moreWarnings, {warningCount_ - mostWarnings}));
  }
  error_ = std::move(error);
  ended_ = true;
}

Progress Judge::progress() const {
  const std::uint64_t own = perimeter_ != nullptr ? perimeter_->progress().memory : 0;
  return {.phase = Progress::Phase::Cases, .nodes = answered_, .memory = own + cache_.memory()};
}

}  // namespace knights
