#pragma once

#include <memory>
#include <optional>

#include "knights/base/random.hpp"
#include "knights/search/sweep.hpp"
#include "knights/solver/options.hpp"
#include "knights/solver/phrases.hpp"
#include "knights/tables/table_builder.hpp"

namespace knights {

struct GenerateOptions {
  int moves = 0;
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  Budget budget = {};
};

// Draws distinct positions at an exact distance from a goal, all equally likely. It searches from
// the goal down to that layer, and keeps a fair sample of the layer as it passes.
class Generator final : public PausableTask, TableBuilder::Listener {
 public:
  Generator(const Puzzle& puzzle, const GenerateOptions& options);

  bool advance(Work& work) override;
  [[nodiscard]] Progress progress() const override;

  // These are valid once the task has ended.
  [[nodiscard]] const ChunkedVector<Position>& positions() const { return sample_; }
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  // Whether the error is the budget's fault, rather than the request's.
  [[nodiscard]] bool undecided() const {
    return error_ && error_->code() != phrase::noSuchDistance.code;
  }
  [[nodiscard]] std::optional<Message> warning() const;

 private:
  bool advanceTable(Work& work);
  bool advanceSweep(Work& work);
  void reached(Key key, Square empty) override;
  Position* offer();

  GenerateOptions options_;
  Limits limits_;
  Random random_;
  std::unique_ptr<TableBuilder> builder_;  // or else:
  std::unique_ptr<Sweep> sweep_;
  ChunkedVector<Position> sample_;
  std::uint64_t offered_ = 0;
  std::optional<Message> error_;
};

}  // namespace knights
