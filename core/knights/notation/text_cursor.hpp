#pragma once

#include <string>
#include <string_view>

#include "knights/base/message.hpp"
#include "knights/notation/characters.hpp"

namespace knights {

// A place in a UTF-8 text, which shows the character there in its plain form. To look ahead, copy
// it.
class TextCursor {
 public:
  // `start` is the place of the first character, where `text` is part of a longer one.
  explicit TextCursor(std::string_view text, Place start = {1, 1})
      : rest_(text), place_{start.line, start.column - 1} {
    advance();
  }

  [[nodiscard]] bool atEnd() const { return bytes_.empty(); }
  [[nodiscard]] char current() const { return current_; }
  [[nodiscard]] Place place() const { return place_; }
  // The current character as it was written.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  void advance() {
    place_ = current_ == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
    const char* start = rest_.data();
    current_ = plain::invisible;
    char32_t character = 0;
    while (current_ == plain::invisible && !rest_.empty()) {
      character = takeUtf8(rest_);
      if (character == '\r' && rest_.starts_with('\n')) continue;
      current_ = endsLine(character) ? '\n' : plainForm(character);
    }
    // Invisible characters, such as an emoji's joiners, stay with the one before them.
    for (std::string_view ahead = rest_;
         !ahead.empty() && plainForm(takeUtf8(ahead)) == plain::invisible;) {
      rest_ = ahead;
    }
    const auto length = static_cast<std::size_t>(rest_.data() - start);
    bytes_ = {start, current_ == plain::invisible ? 0 : length};
    if (character == replacementCharacter) bytes_ = "\ufffd";
  }

  bool take(std::string_view set) {
    const bool found = isOneOf(current_, set);
    if (found) advance();
    return found;
  }

  // Returns the characters that it passed.
  std::string takeAll(std::string_view set) {
    std::string taken;
    for (; isOneOf(current_, set); advance()) taken += current_;
    return taken;
  }

  // A square's name in lower case, or "" if none stands here.
  std::string takeSquareName() {
    TextCursor rank = *this;
    rank.advance();
    if (!isLetter(current_) || !isDigit(rank.current_)) return "";
    std::string name{lowerCase(current_), rank.current_};
    *this = rank;
    advance();
    return name;
  }

  [[nodiscard]] bool atSquareName() const { return !TextCursor(*this).takeSquareName().empty(); }

 private:
  std::string_view rest_;
  std::string_view bytes_;
  char current_ = plain::invisible;
  Place place_;
};

}  // namespace knights
