#include "knights/watch/run.hpp"

#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/bounds/pattern_bound.hpp"
#include "knights/search/bidirectional.hpp"
#include "knights/search/breadth_first.hpp"
#include "knights/search/ida_star.hpp"
#include "knights/search/phrases.hpp"
#include "knights/solver/obstacle.hpp"
#include "knights/watch/lesson_bounds.hpp"

namespace knights::watch {
namespace {

Algorithm algorithmOf(Strategy strategy) {
  if (strategy == Strategy::Bfs) return Algorithm::Bfs;
  return strategy == Strategy::Bidirectional ? Algorithm::Bidirectional : Algorithm::Ida;
}

}  // namespace

Run::Run(const Subject& subject, TableCache& cache, Recording* recording)
    : subject_(subject), recording_(recording) {
  unsearched_.algorithm = algorithmOf(subject.strategy);
  unsearched_.reason = findObstacle(subject.puzzle);
  if (unsearched_.reason) unsearched_.status = Status::Unsolvable;
  if (subject.strategy == Strategy::Pattern) {
    tables_ = cache.tablesFor(subject.puzzle.goal, subject.limits.maxMemory);
  }
}

template <class Observer>
std::unique_ptr<Search> Run::makeSearch(Observer observer) const {
  const Puzzle& puzzle = subject_.puzzle;
  const Limits& limits = subject_.limits;
  const auto idaStar = [&]<class Bound>(const Bound& bound) -> std::unique_ptr<Search> {
    return std::make_unique<IdaStar<Bound, Observer>>(puzzle, limits, bound, observer);
  };
  switch (subject_.strategy) {
    case Strategy::Bfs: return std::make_unique<BreadthFirst<Observer>>(puzzle, limits, observer);
    case Strategy::Bidirectional:
      return std::make_unique<Bidirectional<Observer>>(puzzle, limits, observer);
    case Strategy::Misplaced: return idaStar(MisplacedBound(puzzle.goal));
    case Strategy::Pattern: return idaStar(PatternBound(patterns()));
    case Strategy::Matching: return idaStar(MatchingBound(puzzle));
    case Strategy::NoBound: return idaStar(NoBound());
    case Strategy::CountEmpty: break;
  }
  return idaStar(MistakenBound(puzzle.goal));
}

bool Run::advance(Work& work) {
  if (unsearched_.reason) return true;
  if (!search_) {
    if (tables_ && !patterns().advance(work)) return false;
    if (tables_ && !patterns().ready()) {
      unsearched_.reason = Message(phrase::outOfMemory);
      return true;
    }
    search_ = recording_ != nullptr ? makeSearch(Recorder(*recording_, subject_.puzzle.start))
                                    : makeSearch(NoObserver());
  }
  return search_->advance(work);
}

Progress Run::progress() const {
  const Progress tables = tables_ ? patterns().progress() : Progress{};
  if (!search_) return tables;
  Progress now = search_->progress();
  now.memory += tables.memory;
  if (mistaken()) now.lowerBound = 0;
  return now;
}

Result Run::result() const {
  if (!search_) return unsearched_;
  const Result& found = search_->result();
  if (!claim()) {
    Result proved = found;
    proved.lowerBound = progress().lowerBound;
    return proved;
  }
  return {.status = Status::Undecided, .algorithm = found.algorithm, .nodes = found.nodes};
}

std::optional<Result> Run::claim() const {
  if (!mistaken() || !search_ || search_->result().status == Status::Undecided) return std::nullopt;
  return search_->result();
}

}  // namespace knights::watch
