#include "knights/interface/json_writer.hpp"

#include <utility>

namespace knights {

JsonWriter& JsonWriter::literal(std::string_view text) {
  if (std::exchange(afterValue_, true)) text_ += ',';
  text_ += text;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  afterValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  afterValue_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  afterValue_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view text) {
  literal("\"");
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') {
      text_ += '\\';
      text_ += c == '\n' ? 'n' : c;
    } else if (static_cast<unsigned char>(c) < ' ') {
      text_ += c < 16 ? "\\u000" : "\\u001";
      text_ += "0123456789abcdef"[c % 16];
    } else {
      text_ += c;
    }
  }
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::number(std::uint64_t value) { return literal(std::to_string(value)); }

JsonWriter& JsonWriter::number(int value) { return literal(std::to_string(value)); }

JsonWriter& JsonWriter::fraction(int percent) {
  std::string digits = std::to_string(100 + percent % 100);
  return literal(digits.replace(0, 1, percent >= 100 ? "1." : "0."));
}

}  // namespace knights
