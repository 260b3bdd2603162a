#include <emscripten/bind.h>
#include <emscripten/emmalloc.h>
#include <emscripten/emscripten.h>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "assess_requests.hpp"
#include "lean/left_out.hpp"
#include "request.hpp"

#ifndef KNIGHTS_LEAN
// engine.ts sets `estimate` before each turn of a job.
EM_JS(double, callEstimate, (const char* text, std::size_t size),
      { return Module["estimate"](text, size); })

namespace knights::wasm {
double callersEstimate(const std::string& position) {
  return callEstimate(position.data(), position.size());
}
}  // namespace knights::wasm
#endif

namespace knights::wasm {
namespace {

const RequestKind* kindNamed(std::string_view name) {
#ifdef KNIGHTS_LEAN
  const std::array tables{solverRequests()};
#else
  const std::array tables{solverRequests(), censusRequests(), assessRequests(), judgeRequests(),
                          watchRequests()};
#endif
  for (const auto rows : tables) {
    for (const RequestKind& kind : rows) {
      if (kind.name == name) return &kind;
    }
  }
  return nullptr;
}

TableCache& sharedTables() {
  static TableCache cache;
  return cache;
}

// One request of JavaScript's. Text goes in, JSON comes out, and engine.ts gives it types.
class Job {
 public:
  // `megabytes` is the memory budget, unless a setting gives another.
  Job(const std::string& kind, unsigned megabytes) : kind_(kindNamed(kind)) {
    arguments_.settings.solve.budget.maxMemory = megabytes * megabyte;
    if (kind_ != nullptr) return;
    error_ = leanModule ? needsFullModule() : Message(phrase::unknownSetting, {quoted(kind)});
  }

  // Makes room for the next value and returns its address. Embind would copy a byte at a time.
  std::uintptr_t reserve(std::size_t size) {
    value_.resize(size);
    return reinterpret_cast<std::uintptr_t>(value_.data());
  }

  // Gives that value its name.
  void set(const std::string& name) {
    if (error_) return;
    if (name == "position" || name == "input") {
      arguments_.input = std::move(value_);
    } else if (name == "fullModuleMissing") {
      tolerated_ = Lack::Helpful;
    } else if (listsWord(kind_->ownSettings, name)) {
      ownSetting(name) = std::move(value_);
    } else {
      setShared(name);
    }
    value_.clear();
  }

  bool resume() { return request_ && !error_ && request_->resume(arguments_); }

  // With no units, it only starts the request.
  bool advance(double units) {
    if (!request_ && !error_) {
      Started started = kind_->start(arguments_, sharedTables());
      if (!started) error_ = started.error();
      if (started) request_ = std::move(*started);
    }
    constexpr double most = 1e18;  // JavaScript may say Infinity
    Work work(static_cast<std::int64_t>(std::min(units, most)));
    const bool ended = error_ || (!work.spent() && request_->advance(work));
    if (std::exchange(lack, Lack::None) <= tolerated_) return ended;
    request_.reset();
    error_ = needsFullModule();
    return true;
  }

  [[nodiscard]] std::string progress() const {
    JsonWriter json;
    json.beginObject();
    if (request_) request_->writeProgress(json);
    return json.endObject().take();
  }

  // {"value":{…}}, with "error":{…} beside it after bad input.
  std::string outcome() {
    JsonWriter json;
    json.beginObject().key("value").beginObject();
    if (request_) error_ = request_->write(json);
    if (!arguments_.warnings.empty()) writeWarnings(json, arguments_.warnings);
    json.endObject();
    if (error_) {
      writeMembers(json.key("error").beginObject(), *error_);
      json.endObject();
    }
    return json.endObject().take();
  }

 private:
  // A setting that only other kinds have a use for is accepted, with a warning.
  void setShared(const std::string& name) {
    const bool othersOwn = listsWord("alone cases counted", name);
    if (!othersOwn) error_ = arguments_.settings.set(name, value_, arguments_.warnings);
    if (leanModule && arguments_.settings.rules != RuleSet::Free) error_ = needsFullModule();
    constexpr std::string_view shared =
        "goal rules algorithm heuristic formula maxMoves maxNodes maxMemory moves count seed "
        "format";
    if (othersOwn || (listsWord(shared, name) && !listsWord(kind_->settings, name))) {
      arguments_.warnings.push_back(Message(phrase::settingIgnored, {name, kind_->name}));
    }
  }

  std::string& ownSetting(const std::string& name) {
    for (auto& [given, value] : arguments_.ownSettings) {
      if (given == name) return value;
    }
    return arguments_.ownSettings.emplace_back(name, "").second;
  }

  const RequestKind* kind_;
  Lack tolerated_ = Lack::None;
  std::string value_;
  Arguments arguments_;
  std::unique_ptr<Request> request_;
  std::optional<Message> error_;
};

// JavaScript knows a job by its place here. Embind's support for classes would cost every embed
// 4 kB, so each method is bound as a function of that number.
std::vector<std::unique_ptr<Job>>& jobs() {
  static std::vector<std::unique_ptr<Job>> jobs;
  return jobs;
}

std::size_t open(const std::string& kind, unsigned megabytes) {
  std::size_t job = 0;
  while (job < jobs().size() && jobs()[job]) ++job;
  if (job == jobs().size()) jobs().emplace_back();
  jobs()[job] = std::make_unique<Job>(kind, megabytes);
  return job;
}

void release(std::size_t job) { jobs()[job].reset(); }

template <auto method, class... Values>
auto call(std::size_t job, Values... values) {
  return (*jobs()[job].*method)(values...);
}

std::size_t bytesInUse() { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); }

}  // namespace

EMSCRIPTEN_BINDINGS(knights) {
  using emscripten::function;
  function("open", &open);
  function("reserve", &call<&Job::reserve, std::size_t>);
  function("set", &call<&Job::set, const std::string&>);
  function("resume", &call<&Job::resume>);
  function("advance", &call<&Job::advance, double>);
  function("progress", &call<&Job::progress>);
  function("outcome", &call<&Job::outcome>);
  function("release", &release);
  function("bytesInUse", &bytesInUse);
}

}  // namespace knights::wasm
