#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "knights/search/search.hpp"
#include "knights/tables/table_cache.hpp"
#include "knights/watch/recording.hpp"

namespace knights::watch {

// A breadth-first search, or IDA* by its bound.
enum class Strategy : std::uint8_t {
  Bfs,
  Bidirectional,
  Misplaced,
  Pattern,  // only where tablesServe()
  Matching,
  NoBound,
  CountEmpty,
};

struct Subject {
  Puzzle puzzle;
  Strategy strategy = Strategy::Misplaced;
  Limits limits = {};
};

// One of the solver's searches, after any tables that it needs.
class Run final : public Task {
 public:
  // Without a recording, the search has no observer.
  Run(const Subject& subject, TableCache& cache, Recording* recording = nullptr);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  // Once ended. A search with the mistaken bound proves nothing, so it is always Undecided.
  [[nodiscard]] Result result() const;
  // Once ended: what a search with the mistaken bound believes.
  [[nodiscard]] std::optional<Result> claim() const;

 private:
  template <class Observer>
  [[nodiscard]] std::unique_ptr<Search> makeSearch(Observer observer) const;
  [[nodiscard]] TableSet& patterns() const { return (*tables_)[Tier::LargePatterns]; }
  [[nodiscard]] bool mistaken() const { return subject_.strategy == Strategy::CountEmpty; }

  Subject subject_;
  Recording* recording_;
  std::shared_ptr<GoalTables> tables_;
  std::unique_ptr<Search> search_;
  Result unsearched_;  // with a reason, the end of a run that has no search
};

}  // namespace knights::watch
