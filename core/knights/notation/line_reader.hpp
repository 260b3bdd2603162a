#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "knights/base/message.hpp"
#include "knights/notation/characters.hpp"

namespace knights {

// A line of plain text, as characters.hpp describes it.
struct Line {
  int number = 0;
  std::string_view text;
  std::string_view source;    // the same line as it was written, in UTF-8
  char32_t firstForeign = 0;  // what the first plain::foreign stands for
  bool altered = false;       // a character was replaced or dropped, byte order marks aside
};

// Turns bytes, in chunks of any size, into lines. It takes UTF-8 and UTF-16, with or without a byte
// order mark, and any line ends. A byte that is neither becomes `undecodable`.
class LineReader {
 public:
  static constexpr std::size_t longestLine = 10'000;

  void feed(std::string_view bytes);
  // Says that no more bytes will come.
  void finish();

  // The next line, valid until the next call. Nothing means: feed more, unless ended() or error().
  std::optional<Line> next();

  // For a reader that knows its lines' form: the bytes that wait, if they start a line, and a way
  // to pass over whole lines of them.
  [[nodiscard]] std::string_view unread() const {
    const bool atLine = lineStart_ == read_ && !afterReturn_ && !error_;
    return atLine ? std::string_view(bytes_).substr(read_) : "";
  }
  void skip(std::size_t bytes, int lines) {
    lineStart_ = read_ += bytes;
    number_ = std::min(number_, INT_MAX - 1 - lines) + lines;
  }

  [[nodiscard]] bool ended() const { return ended_; }
  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  [[nodiscard]] int lastLine() const { return number_; }

 private:
  enum class Encoding : std::uint8_t { Unknown, Utf8, Utf16Little, Utf16Big };

  void transcode();
  std::optional<Line> takePlainLine();
  std::optional<char32_t> decode();
  void append(char32_t character);
  Line endLine(std::string_view text, std::size_t sourceEnd);

  std::string fed_;    // not yet in bytes_: the start of the text, or half a unit of UTF-16
  std::string bytes_;  // UTF-8
  std::size_t lineStart_ = 0;
  std::size_t read_ = 0;
  Encoding encoding_ = Encoding::Unknown;
  std::string text_;
  char32_t firstForeign_ = 0;
  int number_ = 0;
  bool altered_ = false;
  bool lineTaken_ = false;
  bool afterReturn_ = false;
  bool finished_ = false;
  bool ended_ = false;
  std::optional<Message> error_;
};

}  // namespace knights
