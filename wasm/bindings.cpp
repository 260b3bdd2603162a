#include <emscripten/bind.h>
#include <emscripten/emmalloc.h>

#include <array>
#include <cstdint>
#include <string>

#include "request.hpp"

namespace knights::wasm {
namespace {

const RequestKind* kindNamed(std::string_view name) {
#ifdef KNIGHTS_LEAN
  const std::array tables{solverRequests()};
#else
  const std::array tables{solverRequests(), censusRequests(), judgeRequests(), watchRequests()};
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

// The one handle that JavaScript holds. Text goes in, JSON comes out, and engine.ts gives it types.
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
    } else if (listsWord(kind_->ownSettings, name)) {
      ownSetting(name) = std::move(value_);
    } else {
      error_ = arguments_.settings.set(name, value_, arguments_.warnings);
    }
    value_.clear();
  }

  bool resume() { return request_ && !error_ && request_->resume(arguments_); }

  bool advance(double units) {
    if (!request_ && !error_) {
      Started started = kind_->start(arguments_, sharedTables());
      if (!started) error_ = started.error();
      if (started) request_ = std::move(*started);
    }
    constexpr double most = 1e18;  // JavaScript may say Infinity
    Work work(static_cast<std::int64_t>(std::min(units, most)));
    return error_ || request_->advance(work);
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
  std::string& ownSetting(const std::string& name) {
    for (auto& [given, value] : arguments_.ownSettings) {
      if (given == name) return value;
    }
    return arguments_.ownSettings.emplace_back(name, "").second;
  }

  const RequestKind* kind_;
  std::string value_;
  Arguments arguments_;
  std::unique_ptr<Request> request_;
  std::optional<Message> error_;
};

std::size_t bytesInUse() { return emmalloc_dynamic_heap_size() - emmalloc_free_dynamic_memory(); }

}  // namespace

EMSCRIPTEN_BINDINGS(knights) {
  emscripten::class_<Job>("Job")
      .constructor<std::string, unsigned>()
      .function("reserve", &Job::reserve)
      .function("set", &Job::set)
      .function("resume", &Job::resume)
      .function("advance", &Job::advance)
      .function("progress", &Job::progress)
      .function("outcome", &Job::outcome);
  emscripten::function("bytesInUse", &bytesInUse);
}

}  // namespace knights::wasm
