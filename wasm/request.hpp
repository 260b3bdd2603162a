#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "knights/interface/json_writer.hpp"
#include "knights/interface/settings.hpp"
#include "knights/tables/table_cache.hpp"

namespace knights::wasm {

// What JavaScript has given for one request: `Takes` in types.ts.
struct Arguments {
  std::string input;  // the bytes of the position or of the judge's file
  Settings settings;
  std::string movesToRead;
  bool alone = false;
  bool cases = false;
  bool counted = true;
  Warnings warnings;
};

// One kind of work in types.ts, under way.
class Request : public Task {
 public:
  // Writes the members of `Gives`, once ended. Returns the error if they are only a part of it.
  virtual std::optional<Message> write(JsonWriter& json) = 0;
};

using Started = Expected<std::unique_ptr<Request>>;

// `arguments` must outlive the request.
Started startRequest(std::string_view kind, Arguments& arguments, TableCache& cache);

// The puzzle that the arguments describe.
Expected<Puzzle> puzzleIn(Arguments& arguments);

}  // namespace knights::wasm
