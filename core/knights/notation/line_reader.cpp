#include "knights/notation/line_reader.hpp"

#include <algorithm>
#include <bit>

#include <utility>

#include "knights/notation/phrases.hpp"

namespace knights {

void LineReader::feed(std::string_view bytes) {
  bytes_.erase(0, lineStart_);
  read_ -= std::exchange(lineStart_, 0);
  if (encoding_ == Encoding::Utf8) {
    bytes_.append(bytes);
  } else {
    fed_.append(bytes);
    if (fed_.size() >= 2) transcode();
  }
}

void LineReader::finish() {
  if (encoding_ == Encoding::Unknown) bytes_ += std::exchange(fed_, {});
  finished_ = true;
}

// UTF-16 shows in the first two bytes: they are a byte order mark, or one character of ASCII.
void LineReader::transcode() {
  const auto unitAt = [this](std::size_t at, Encoding order) -> char32_t {
    const std::size_t low = order == Encoding::Utf16Little ? 0 : 1;
    return static_cast<std::uint8_t>(fed_[at + low]) | static_cast<std::uint8_t>(fed_[at + 1 - low])
                                                           << 8;
  };
  for (const Encoding order : {Encoding::Utf16Big, Encoding::Utf16Little}) {
    const char32_t first = unitAt(0, order);
    const bool startsText = first == 0xfeff || isPrintable(first) || first == '\r' || first == '\n';
    if (encoding_ == Encoding::Unknown && startsText) encoding_ = order;
  }
  if (encoding_ == Encoding::Unknown) {
    encoding_ = Encoding::Utf8;
    bytes_ = std::exchange(fed_, {});
  }
  for (std::size_t at = 0; at + 1 < fed_.size(); at += 2) appendUtf8(bytes_, unitAt(at, encoding_));
  fed_.erase(0, fed_.size() / 2 * 2);
}

std::optional<Line> LineReader::next() {
  if (std::exchange(lineTaken_, false)) text_.clear();
  if (error_) return std::nullopt;
  if (read_ < bytes_.size() && std::exchange(afterReturn_, false) && bytes_[read_] == '\n') {
    lineStart_ = ++read_;
  }
  if (auto line = takePlainLine()) return line;

  for (std::size_t at = read_; const std::optional<char32_t> character = decode(); at = read_) {
    afterReturn_ = *character == '\r';
    if (endsLine(*character)) return endLine(text_, at);
    append(*character);
    if (error_) return std::nullopt;
  }
  if (finished_ && !text_.empty()) return endLine(text_, read_);
  ended_ = finished_;
  return std::nullopt;
}

// Nearly every line is short and plain, and needs neither decoding nor a copy.
std::optional<Line> LineReader::takePlainLine() {
  const std::string_view rest = unread().substr(0, longestLine);
  std::size_t length = 0;
  while (length < rest.size() && isPrintable(static_cast<unsigned char>(rest[length]))) ++length;
  const std::size_t last = length < rest.size() && rest[length] == '\r' ? length + 1 : length;
  if (last == rest.size() || rest[last] != '\n') return std::nullopt;
  read_ += last + 1;
  return endLine(rest.substr(0, length), lineStart_ + length);
}

// Nothing if the next character has not arrived whole.
std::optional<char32_t> LineReader::decode() {
  std::string_view rest = std::string_view(bytes_).substr(read_);
  if (rest.empty()) return std::nullopt;
  const int length = std::countl_one(static_cast<std::uint8_t>(rest[0]));
  if (std::cmp_less(rest.size(), std::min(length, 4)) && !finished_) return std::nullopt;
  const char32_t character = takeUtf8(rest);
  const std::size_t taken = bytes_.size() - rest.size() - read_;
  read_ += taken;
  return character == replacementCharacter && taken == 1 ? undecodable : character;
}

void LineReader::append(char32_t character) {
  const char c = plainForm(character);
  altered_ = altered_ || (character != static_cast<char32_t>(c) && character != 0xfeff);
  const Place place{number_ + 1, static_cast<int>(text_.size()) + 1};
  const bool visible = c != plain::invisible;
  if (visible && character < ' ' && character != '\t') {
    error_.emplace(Message(place, phrase::binaryInput, {describeCharacter(character)}));
  } else if ((visible && text_.size() == longestLine) || read_ - lineStart_ > 8 * longestLine) {
    error_.emplace(Message(Place{place.line}, phrase::longLine, {longestLine}));
  } else if (visible) {
    if (c == plain::foreign && firstForeign_ == 0) firstForeign_ = character;
    text_ += c;
  }
}

Line LineReader::endLine(std::string_view text, std::size_t sourceEnd) {
  const std::size_t start = std::exchange(lineStart_, read_);
  const std::string_view source(bytes_.data() + start, sourceEnd - start);
  lineTaken_ = true;
  number_ = std::min(number_ + 1, INT_MAX - 1);
  return {number_, text, source, std::exchange(firstForeign_, 0), std::exchange(altered_, false)};
}

}  // namespace knights
