// A search that is watched, or one that is only measured. Both stay open, and are steered by `aim`.
#include <algorithm>
#include <array>
#include <cstdint>

#include "knights/watch/frame.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

using watch::Subject;

Expected<Subject> subjectIn(Arguments& arguments) {
  const std::string_view name = arguments.own("strategy").value_or("");
  SolveOptions& options = arguments.settings.solve;
  if (!watch::chooseSearch(name, options)) return Message(phrase::unknownSetting, {quoted(name)});

  const Expected<Puzzle> puzzle = arguments.puzzle();
  if (!puzzle) return puzzle.error();
  return Subject{*puzzle, options};
}

// A step in decimal. Anything else, such as JavaScript's "Infinity", is past every step.
std::uint64_t stepIn(std::string_view text) {
  constexpr std::uint64_t pastEveryStep = 1'000'000'000'000'000'000;
  std::uint64_t step = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9' || step >= pastEveryStep / 10) return pastEveryStep;
    step = step * 10 + static_cast<std::uint64_t>(digit - '0');
  }
  return step;
}

// Its progress and its outcome are both a `Sight` in watch/types.ts.
class SteeredRequest : public Request {
 public:
  std::optional<Message> write(JsonWriter& json) final {
    writeProgress(json);
    return std::nullopt;
  }

  void writeProgress(JsonWriter& json) const final {
    writeMembers(json.key("progress").beginObject(), progress());
    writeSight(json.endObject());
  }

  // An aim is a step, "after STEP" for the round that begins next after it, or "halt".
  bool resume(const Arguments& arguments) final {
    const std::string_view aim = arguments.own("aim").value_or("0");
    halted_ = aim == "halt";
    steer(aim);
    return true;
  }

  bool advance(Work& work) final { return halted_ || goOn(work); }

 private:
  virtual void steer(std::string_view /*aim*/) {}
  virtual bool goOn(Work& work) = 0;
  virtual void writeSight(JsonWriter& json) const = 0;

  bool halted_ = false;
};

class Watched final : public SteeredRequest {
 public:
  Watched(const Subject& subject, TableCache& cache) : watch_(subject, cache) {}
  [[nodiscard]] Progress progress() const override { return watch_.progress(); }

 private:
  void steer(std::string_view aim) override {
    constexpr std::string_view after = "after ";
    if (aim == "halt") {
      watch_.aimAt(watch_.begun() ? watch_.step() : 0);
    } else if (aim.starts_with(after)) {
      watch_.aimAtRoundAfter(stepIn(aim.substr(after.size())));
    } else {
      watch_.aimAt(stepIn(aim));
    }
  }

  bool goOn(Work& work) override { return watch_.advance(work); }

  void writeSight(JsonWriter& json) const override {
    if (!watch_.begun()) return;
    writeFrame(json.key("frame").beginObject(), watch_);
    json.endObject();
  }

  watch::Watch watch_;
};

class Measured final : public SteeredRequest {
 public:
  explicit Measured(const Subject& subject) : puzzle_(subject.puzzle), run_(subject, ownTables_) {}
  [[nodiscard]] Progress progress() const override { return run_.progress(); }

 private:
  bool goOn(Work& work) override {
    ended_ = run_.advance(work);
    return ended_;
  }

  void writeSight(JsonWriter& json) const override {
    if (ended_) writeEnding(json, puzzle_, run_);
  }

  Puzzle puzzle_;
  TableCache ownTables_;  // so that a measured search always pays for its tables
  watch::Run run_;
  bool ended_ = false;
};

Started startWatch(Arguments& arguments, TableCache& cache) {
  const Expected<Subject> subject = subjectIn(arguments);
  if (!subject) return subject.error();
  std::unique_ptr<Request> request;
  if (arguments.own("unwatched") == "true") {
    request = std::make_unique<Measured>(*subject);
  } else {
    request = std::make_unique<Watched>(*subject, cache);
  }
  request->resume(arguments);
  return request;
}

constexpr std::array<RequestKind, 1> kinds{{
    {"watch", startWatch, "goal rules maxMoves maxNodes maxMemory", "strategy unwatched aim"},
}};

}  // namespace

std::span<const RequestKind> watchRequests() { return kinds; }

}  // namespace knights::wasm
