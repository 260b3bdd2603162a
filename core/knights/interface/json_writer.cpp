#include "knights/interface/json_writer.hpp"

#include <array>
#include <utility>

namespace knights {
namespace {

constexpr std::size_t longestEscape = 6;

// Writes a character as JSON's strings have it, and returns the end.
char* escape(char c, char* out) {
  if (c == '"' || c == '\\' || c == '\n') {
    *out++ = '\\';
    c = c == '\n' ? 'n' : c;
  } else if (static_cast<unsigned char>(c) < ' ') {
    out += std::string_view(c < 16 ? "\\u000" : "\\u001").copy(out, longestEscape);
    c = "0123456789abcdef"[c % 16];
  }
  *out = c;
  return out + 1;
}

}  // namespace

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

// A judge's output is long, and in WebAssembly adding to a string is slow, so it goes in by parts.
JsonWriter& JsonWriter::string(std::string_view text) {
  literal("\"");
  constexpr std::size_t part = 128;
  std::array<char, longestEscape * part> escaped;
  for (std::size_t at = 0; at < text.size(); at += part) {
    char* end = escaped.data();
    for (const char c : text.substr(at, part)) end = escape(c, end);
    text_.append(escaped.data(), static_cast<std::size_t>(end - escaped.data()));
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
