#include "assess_requests.hpp"

#include <array>

#include "knights/formula/assessor.hpp"
#include "knights/formula/estimated_solver.hpp"

namespace knights::wasm {
namespace {

class AssessRequest final : public Request {
 public:
  AssessRequest(const Puzzle& puzzle, const Budget& budget, std::unique_ptr<OwnEstimate> estimate)
      : assessor_(puzzle, budget, std::move(estimate)) {}

  bool advance(Work& work) override { return assessor_.advance(work); }
  [[nodiscard]] Progress progress() const override { return assessor_.progress(); }

  std::optional<Message> write(JsonWriter& json) override {
    if (!assessor_.error()) writeMembers(json, assessor_);
    return assessor_.error();
  }

  void writeProgress(JsonWriter& json) const override {
    Request::writeProgress(json);
    writeMembers(json.key("assessment").beginObject(), assessor_);
    json.endObject();
  }

 private:
  Assessor assessor_;
};

Started startAssess(Arguments& arguments, TableCache& cache) {
  const Settings& settings = arguments.settings;
  if (!settings.formula) return missing("formula");
  const Puzzle puzzle = settings.puzzleAtGoal();
  auto estimate = estimateFor(settings, puzzle, cache);
  if (!estimate) return estimate.error();
  return {std::make_unique<AssessRequest>(puzzle, settings.solve.budget, std::move(*estimate))};
}

constexpr std::array<RequestKind, 1> kinds{{
    {"assess", startAssess, "formula goal rules maxNodes maxMemory"},
}};

}  // namespace

Expected<std::unique_ptr<OwnEstimate>> estimateFor(const Settings& settings, const Puzzle& puzzle,
                                                   TableCache& cache) {
  if (!settings.formula) return {nullptr};
  if (settings.formula == "function") return makeEstimate(callersEstimate, puzzle);
  return makeEstimate(*settings.formula, puzzle, settings.solve.budget, cache);
}

Started startSolveWithFormula(const Settings& settings, const Puzzle& puzzle, TableCache& cache) {
  auto estimate = estimateFor(settings, puzzle, cache);
  if (!estimate) return estimate.error();
  const auto write = [](JsonWriter& json, const EstimatedSolver& solver) {
    if (!solver.error()) writeMembers(json, solver.puzzle(), solver.result());
    return solver.error();
  };
  return start<EstimatedSolver>(write, puzzle, settings.solve, cache, std::move(*estimate));
}

std::span<const RequestKind> assessRequests() { return kinds; }

}  // namespace knights::wasm
