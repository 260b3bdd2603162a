#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace knights {

// Writes compact JSON. The caller keeps the brackets balanced; the commas are taken care of.
class JsonWriter {
 public:
  JsonWriter& beginObject() { return open('{'); }
  JsonWriter& endObject() { return close('}'); }
  JsonWriter& beginArray() { return open('['); }
  JsonWriter& endArray() { return close(']'); }

  JsonWriter& key(std::string_view name);
  JsonWriter& string(std::string_view text);
  JsonWriter& number(std::uint64_t value);
  JsonWriter& number(int value);
  JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
  // A number from 0 to 1, given in hundredths.
  JsonWriter& fraction(int percent);
  // Text that is JSON already.
  JsonWriter& literal(std::string_view text);

  std::string take() { return std::move(text_); }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string text_;
  bool afterValue_ = false;
};

}  // namespace knights
