#include "knights/notation/line_reader.hpp"

#include <algorithm>
#include <bit>

#include <utility>

#include "knights/notation/phrases.hpp"

namespace knights {

void LineReader::feed(std::string_view bytes) {
  bytes_.erase(0, std::exchange(read_, 0));
  bytes_.append(bytes);
}

std::optional<Line> LineReader::next() {
  if (std::exchange(lineTaken_, false)) text_.clear();
  if (error_ || !detectEncoding()) return std::nullopt;
  if (auto line = takePlainLine()) return line;

  while (const std::optional<char32_t> character = decode()) {
    const bool restOfCrLf = std::exchange(afterReturn_, *character == '\r') && *character == '\n';
    if (restOfCrLf) continue;
    if (endsLine(*character)) return endLine(text_);
    append(*character);
    if (error_) return std::nullopt;
  }
  if (finished_ && !text_.empty()) return endLine(text_);
  ended_ = finished_;
  return std::nullopt;
}

bool LineReader::detectEncoding() {
  if (encoding_ != Encoding::Unknown) return true;
  if (bytes_.size() < 2 && !finished_) return false;
  encoding_ = Encoding::Utf8;
  if (bytes_.size() < 2) return true;
  const auto startsText = [](unsigned c) {
    return c == 0xfeff || isPrintable(c) || c == '\r' || c == '\n';
  };
  if (startsText(byteAt(0) | byteAt(1) << 8)) encoding_ = Encoding::Utf16Little;
  if (startsText(byteAt(0) << 8 | byteAt(1))) encoding_ = Encoding::Utf16Big;
  return true;
}

// Nearly every line is short and plain, and needs neither decoding nor a copy.
std::optional<Line> LineReader::takePlainLine() {
  if (encoding_ != Encoding::Utf8 || !text_.empty() || read_ == bytes_.size()) return std::nullopt;
  if (std::exchange(afterReturn_, false) && byteAt(0) == '\n') ++read_;
  const std::string_view rest = std::string_view(bytes_).substr(read_, longestLine);
  std::size_t length = 0;
  while (length < rest.size() && isPrintable(static_cast<unsigned char>(rest[length]))) ++length;
  const std::size_t last = length < rest.size() && rest[length] == '\r' ? length + 1 : length;
  if (last == rest.size() || rest[last] != '\n') return std::nullopt;
  read_ += last + 1;
  return endLine(rest.substr(0, length));
}

std::optional<char32_t> LineReader::decode() {
  if (encoding_ == Encoding::Utf8) return decodeUtf8();
  if (bytes_.size() - read_ < 2) return std::nullopt;
  const bool little = encoding_ == Encoding::Utf16Little;
  const char32_t unit = byteAt(little ? 0 : 1) | byteAt(little ? 1 : 0) << 8;
  read_ += 2;
  return unit;
}

std::optional<char32_t> LineReader::decodeUtf8() {
  std::string_view rest = std::string_view(bytes_).substr(read_);
  if (rest.empty()) return std::nullopt;
  const unsigned lead = byteAt(0);
  const auto take = [this](std::size_t length, char32_t character) {
    read_ += length;
    return character;
  };
  if (lead < 0x80 || lead == 0xa0) return take(1, lead);  // 0xa0 is Latin-1's no-break space

  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(lead)));
  if (rest.size() < std::clamp<std::size_t>(length, 2, 4) && !finished_) return std::nullopt;
  // GBK, the "ANSI" of Chinese Windows: its wide space and its full-width ASCII.
  const unsigned second = rest.size() >= 2 ? byteAt(1) : 0;
  if (lead == 0xa1 && second == 0xa1) return take(2, ' ');
  if (lead == 0xa3 && isPrintable(second ^ 0x80)) return take(2, second ^ 0x80);

  const char32_t character = takeUtf8(rest);
  read_ = bytes_.size() - rest.size();
  return character;
}

void LineReader::append(char32_t character) {
  const char c = plainForm(character);
  altered_ = altered_ || (character != static_cast<char32_t>(c) && character != 0xfeff);
  if (c == plain::invisible) return;
  const Place place{number_ + 1, static_cast<int>(text_.size()) + 1};
  if (character < ' ' && character != '\t') {
    error_.emplace(Message(place, phrase::binaryInput, {describeCharacter(character)}));
  } else if (text_.size() == longestLine) {
    error_.emplace(Message(Place{place.line}, phrase::longLine, {longestLine}));
  } else {
    if (c == plain::foreign && firstForeign_ == 0) firstForeign_ = character;
    text_ += c;
  }
}

Line LineReader::endLine(std::string_view text) {
  lineTaken_ = true;
  number_ = std::min(number_ + 1, INT_MAX - 1);
  return {number_, text, std::exchange(firstForeign_, 0), std::exchange(altered_, false)};
}

}  // namespace knights
