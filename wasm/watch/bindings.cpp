#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "knights/interface/json_report.hpp"
#include "knights/interface/settings.hpp"
#include "knights/solver/phrases.hpp"
#include "knights/watch/frame.hpp"

namespace knights::watch {
namespace {

constexpr std::array<std::string_view, 7> strategyNames{
    "bfs", "bidirectional", "misplaced", "pattern", "matching", "no-bound", "count-empty"};

TableCache& sharedTables() {
  static TableCache cache;
  return cache;
}

// JavaScript may say Infinity.
std::int64_t whole(double number) {
  return static_cast<std::int64_t>(std::clamp(number, 0.0, 1e18));
}

// The one handle that JavaScript holds: a search that is watched, or one that is only measured.
class Session {
 public:
  void set(const std::string& name, const std::string& value) {
    Warnings ignored;
    if (name == "position") {
      position_ = value;
    } else if (name == "strategy") {
      strategy_ = value;
    } else if (name == "unwatched") {
      unwatched_ = value == "true";
    } else if (!error_) {
      error_ = settings_.set(name, value, ignored);
    }
  }

  // Returns the error as JSON, or nothing if the other methods may be called.
  std::string open() {
    const Expected<Subject> subject = error_ ? Expected<Subject>(*error_) : readSubject();
    if (!subject) {
      JsonWriter json;
      writeMembers(json.beginObject(), subject.error());
      return json.endObject().take();
    }
    puzzle_ = subject->puzzle;
    if (unwatched_) {
      trial_.emplace(*subject, ownTables_);
    } else {
      watch_.emplace(*subject, sharedTables());
    }
    return {};
  }

  void aimAt(double step) {
    if (watch_) watch_->aimAt(static_cast<std::uint64_t>(whole(step)));
  }
  void aimAtRoundAfter(double step) {
    if (watch_) watch_->aimAtRoundAfter(static_cast<std::uint64_t>(whole(step)));
  }
  void halt() {
    if (watch_) watch_->aimAt(watch_->begun() ? watch_->step() : 0);
  }

  bool advance(double units) {
    Work work(whole(units));
    arrived_ = watch_ ? watch_->advance(work) : trial_ && trial_->advance(work);
    return arrived_;
  }

  // A `Sight` in types.ts.
  [[nodiscard]] std::string look() const {
    JsonWriter json;
    json.beginObject().key("progress").beginObject();
    if (watch_) writeMembers(json, watch_->progress());
    if (trial_) writeMembers(json, trial_->progress());
    json.endObject();
    if (trial_ && arrived_) writeEnding(json, puzzle_, *trial_);
    if (watch_ && watch_->begun()) {
      writeFrame(json.key("frame").beginObject(), *watch_);
      json.endObject();
    }
    return json.endObject().take();
  }

 private:
  Expected<Subject> readSubject() {
    const auto* const name = std::find(strategyNames.begin(), strategyNames.end(), strategy_);
    if (name == strategyNames.end()) return Message(phrase::unknownSetting, {quoted(strategy_)});
    const auto strategy = static_cast<Strategy>(name - strategyNames.begin());
    if (strategy == Strategy::Pattern) settings_.solve.heuristic = Heuristic::Pattern;

    Warnings ignored;
    const Expected<Setup> start = readPosition(position_, ignored);
    if (!start) return start.error();
    const Expected<Puzzle> puzzle = settings_.puzzleFrom(*start);
    if (!puzzle) return puzzle.error();
    const SolveOptions& options = settings_.solve;
    const Limits limits{options.maxMoves, options.budget.maxNodes.value_or(UINT64_MAX),
                        options.budget.maxMemory};
    return Subject{*puzzle, strategy, limits};
  }

  std::string position_;
  std::string strategy_;
  bool unwatched_ = false;
  Settings settings_;
  std::optional<Message> error_;
  Puzzle puzzle_;
  TableCache ownTables_;  // so that a measured search always pays for its tables
  std::optional<Run> trial_;
  std::optional<Watch> watch_;
  bool arrived_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(watch) {
  emscripten::class_<Session>("Session")
      .constructor<>()
      .function("set", &Session::set)
      .function("open", &Session::open)
      .function("aimAt", &Session::aimAt)
      .function("aimAtRoundAfter", &Session::aimAtRoundAfter)
      .function("halt", &Session::halt)
      .function("advance", &Session::advance)
      .function("look", &Session::look);
}

}  // namespace knights::watch
