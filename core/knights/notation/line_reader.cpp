#include "knights/notation/line_reader.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>

#include "knights/notation/phrases.hpp"

namespace knights {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t fullWidthShift = 0xff01 - '!';

constexpr bool printable(char32_t c) { return c >= ' ' && c <= '~'; }

constexpr bool endsLine(char32_t c) {
  return c == '\n' || c == '\r' || c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

// Byte order marks, zero-width and direction marks, emoji selectors, and DOS's end of file.
constexpr bool invisible(char32_t c) {
  return c == 0xfeff || (c >= 0x200b && c <= 0x200f) || (c >= 0x202a && c <= 0x202e) ||
         c == 0x2060 || c == 0xad || c == 0xfe0f || c == 0x1a || c == '\f';
}

// What web pages, word processors and Chinese keyboards put in place of ASCII.
constexpr char32_t plainForm(char32_t c) {
  if (c >= 0xff01 && c <= 0xff5e) return c - fullWidthShift;
  if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000) return ' ';
  if (c == 0x2217 || c == 0x204e || c == 0xfe61) return '*';
  if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return '-';
  if (c >= 0x2018 && c <= 0x201d) return '"';
  if (c == 0x3001) return ',';
  if (c == 0x3002) return '.';
  return c;
}

}  // namespace

std::string describeCharacter(char32_t character) {
  if (printable(character)) return quoted(std::string(1, static_cast<char>(character)));
  std::string digits;
  for (; character != 0 || digits.size() < 4; character /= 16) {
    digits.insert(0, 1, "0123456789ABCDEF"[character % 16]);
  }
  return digits.insert(0, "U+");
}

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
    append(plainForm(*character));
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
    return c == 0xfeff || printable(c) || c == '\r' || c == '\n';
  };
  if (startsText(byteAt(0) | byteAt(1) << 8)) encoding_ = Encoding::Utf16Little;
  if (startsText(byteAt(0) << 8 | byteAt(1))) encoding_ = Encoding::Utf16Big;
  return true;
}

// Nearly every line is short and plain, and needs neither decoding nor a copy.
std::optional<Line> LineReader::takePlainLine() {
  if (encoding_ != Encoding::Utf8 || !text_.empty() || afterReturn_) return std::nullopt;
  const std::string_view rest = std::string_view(bytes_).substr(read_, longestLine);
  std::size_t length = 0;
  while (length < rest.size() && printable(static_cast<unsigned char>(rest[length]))) ++length;
  if (length == rest.size() || rest[length] != '\n') return std::nullopt;
  read_ += length + 1;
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
  const std::size_t available = bytes_.size() - read_;
  if (available == 0) return std::nullopt;
  const unsigned lead = byteAt(0);
  const auto take = [this](std::size_t length, char32_t character) {
    read_ += length;
    return character;
  };
  if (lead < 0x80 || lead == 0xa0) return take(1, lead);  // 0xa0 is Latin-1's no-break space

  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<std::uint8_t>(lead)));
  if (available < std::clamp<std::size_t>(length, 2, 4) && !finished_) return std::nullopt;
  // GBK, the "ANSI" of Chinese Windows: its wide space and its full-width ASCII.
  if (available >= 2 && lead == 0xa1 && byteAt(1) == 0xa1) return take(2, ' ');
  if (available >= 2 && lead == 0xa3 && printable(byteAt(1) ^ 0x80))
    return take(2, byteAt(1) ^ 0x80);
  if (length < 2 || length > 4 || length > available) return take(1, replacement);

  char32_t character = lead & 0x7fU >> length;
  for (std::size_t i = 1; i < length; ++i) {
    if (byteAt(i) >> 6 != 2) return take(1, replacement);
    character = character << 6 | (byteAt(i) & 0x3f);
  }
  return take(length, character < 0x80 ? replacement : character);
}

void LineReader::append(char32_t character) {
  if (invisible(character)) return;
  const Place place{number_ + 1, static_cast<int>(text_.size()) + 1};
  if (character < ' ' && character != '\t') {
    error_.emplace(Message(place, phrase::binaryInput, {describeCharacter(character)}));
  } else if (text_.size() == longestLine) {
    error_.emplace(Message(Place{place.line}, phrase::longLine, {longestLine}));
  } else if (character <= '~') {
    text_ += static_cast<char>(character);
  } else {
    if (firstForeign_ == 0) firstForeign_ = character;
    text_ += Line::foreign;
  }
}

Line LineReader::endLine(std::string_view text) {
  lineTaken_ = true;
  number_ = std::min(number_ + 1, INT_MAX - 1);
  return {number_, text, std::exchange(firstForeign_, 0)};
}

}  // namespace knights
