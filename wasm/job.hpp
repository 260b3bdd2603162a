#pragma once

#include <emscripten/bind.h>

#include <memory>
#include <optional>
#include <string>

#include "request.hpp"

namespace knights::wasm {

// One request, as JavaScript holds it. Text goes in, JSON comes out, and engine.ts gives it types.
class Job {
 public:
  // `megabytes` is the memory budget, unless a setting gives another.
  Job(const RequestKind& kind, unsigned megabytes);

  void set(const std::string& name, std::string value);
  // After further calls of `set`: whether the request can go on from where it is.
  bool resume();
  // Returns whether the request has ended. With no units of work, it only starts the request.
  bool advance(double units);
  [[nodiscard]] std::string progress() const;
  // {"value":{…}}, with "error":{…} beside it after bad input.
  std::string outcome();

 private:
  void setShared(const std::string& name, const std::string& value);
  std::string& ownSetting(const std::string& name);

  const RequestKind& kind_;
  Arguments arguments_;
  std::unique_ptr<Request> request_;
  std::optional<Message> error_;
};

// Gives the module a function of this name that opens a job of this kind. So a module serves
// exactly the requests whose files are linked into it.
template <const RequestKind& kind>
void bindRequest(const char* name) {
  emscripten::function(
      name, +[](unsigned megabytes) { return std::make_unique<Job>(kind, megabytes); });
}

}  // namespace knights::wasm
