#include <emscripten/bind.h>

#include <cstdint>
#include <string>

#include "knights/interface/json_report.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

const RequestKind* kindNamed(std::string_view name) {
  for (const auto rows : {solverRequests(), judgeRequests()}) {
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
  explicit Job(const std::string& kind) : kind_(kindNamed(kind)) {
    if (kind_ == nullptr) error_ = Message(phrase::unknownSetting, {quoted(kind)});
  }

  // Makes room for the input and returns its address. Embind would copy it a byte at a time.
  std::uintptr_t reserveInput(std::size_t size) {
    arguments_.input.resize(size);
    return reinterpret_cast<std::uintptr_t>(arguments_.input.data());
  }

  void set(const std::string& name, const std::string& value) {
    if (error_) return;
    if (listsWord(kind_->ownSettings, name)) {
      arguments_.ownSettings.emplace_back(name, value);
    } else {
      error_ = arguments_.settings.set(name, value, arguments_.warnings);
    }
  }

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
    writeMembers(json.beginObject(), request_ ? request_->progress() : Progress{});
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
  const RequestKind* kind_;
  Arguments arguments_;
  std::unique_ptr<Request> request_;
  std::optional<Message> error_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(knights) {
  emscripten::class_<Job>("Job")
      .constructor<std::string>()
      .function("reserveInput", &Job::reserveInput)
      .function("set", &Job::set)
      .function("advance", &Job::advance)
      .function("progress", &Job::progress)
      .function("outcome", &Job::outcome);
}

}  // namespace knights::wasm
