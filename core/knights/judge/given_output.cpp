#include "knights/judge/given_output.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "knights/notation/characters.hpp"

namespace knights {
namespace {

using Text = std::string_view;

constexpr Text decimalDigits = "0123456789";
constexpr std::size_t longestKept = 120;

bool hasAny(Text text, std::initializer_list<Text> words) {
  return std::any_of(words.begin(), words.end(), [&](Text word) { return contains(text, word); });
}

void skip(Text& text, Text characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

// Removes the digits at the front of `text`, and returns their value or at most `most`.
int takeNumber(Text& text, int most) {
  std::int64_t number = 0;
  for (; !text.empty() && isDigit(text[0]); text.remove_prefix(1))
    number = std::min<std::int64_t>(number * 10 + (text[0] - '0'), most);
  return static_cast<int>(number);
}

// Removes everything up to the end of "case 3", and returns the 3.
std::uint32_t takeLabel(Text& text) {
  const std::size_t start = text.find("case");
  if (start == Text::npos) return 0;
  Text rest = text.substr(start + 4);
  skip(rest, " #");
  if (rest.find_first_of(decimalDigits) != 0) return 0;
  text = rest;
  return static_cast<std::uint32_t>(takeNumber(text, INT32_MAX));
}

// What a line in lower case answers: "unsolvable", or else its last number, if that ends the line
// or counts moves.
std::optional<int> answerIn(Text text) {
  if (hasAny(text, {"unsol", "impossible", "not solv", "no solution"})) return pastLimit;
  const std::size_t last = text.find_last_of(decimalDigits);
  if (last == Text::npos) return std::nullopt;
  const std::size_t first = text.find_last_not_of(decimalDigits, last) + 1;
  const int sign = first > 0 && text[first - 1] == '-' ? -1 : 1;
  Text rest = text.substr(first);
  const int number = takeNumber(rest, INT16_MAX);
  skip(rest, " \t.");
  if (rest.empty() || hasAny(text, {"solv", "move", "step"})) return sign * number;
  return std::nullopt;
}

bool reportsCrash(Text text) {
  return hasAny(text, {"segmentation", "core dumped", "abort", "killed", "traceback", "exception",
                       "error", "panic", "terminate"});
}

}  // namespace

void GivenOutput::read() {
  while (!tooLarge_) {
    const std::optional<Line> line = reader_.next();
    if (!line) return;
    tooLarge_ = !add(*line) || memory() > maxMemory_;
  }
}

// Returns false when memory has run out.
bool GivenOutput::add(const Line& line) {
  const bool blank = hasOnly(line.text, " \t");
  GivenLine given{.number = line.number,
                  .afterBlank = std::exchange(afterBlank_, blank),
                  .altered = line.altered};
  if (blank) return true;

  scratch_ = line.text;
  for (char& c : scratch_) c = isLetter(c) ? lowerCase(c) : c;
  Text rest = scratch_;
  given.label = takeLabel(rest);
  const std::optional<int> answer = answerIn(rest);
  given.answer = static_cast<std::int16_t>(answer.value_or(0));

  const JudgeFormat nearest = given.label != 0         ? JudgeFormat::LightOj
                              : contains(rest, "solv") ? JudgeFormat::Uva
                                                       : JudgeFormat::Scoi;
  std::string exact;
  appendAnswer(exact, nearest, given.label, given.answer);
  exact.pop_back();
  if (exact == line.text) {
    given.wording = nearest;
    ++wellWorded_;
    inCrashReport_ = false;
    return answers_.push(given);
  }

  // The numbers in a stack trace are not answers.
  given.crash = inCrashReport_ = inCrashReport_ || reportsCrash(rest);
  const Text kept = line.text.substr(0, longestKept);
  given.textStart = static_cast<std::uint32_t>(texts_.size());
  given.textSize = static_cast<std::uint8_t>(kept.size());
  return std::all_of(kept.begin(), kept.end(),
                     [this](char c) {
                       return texts_.push(
                           isPrintable(static_cast<unsigned char>(c)) || c == '\t' ? c : '?');
                     }) &&
         (answer && !given.crash ? answers_ : strays_).push(given);
}

std::string GivenOutput::textOf(const GivenLine& line) const {
  std::string text;
  if (line.wording) {
    appendAnswer(text, *line.wording, line.label, line.answer);
    text.pop_back();
  }
  for (std::size_t i = 0; i < line.textSize; ++i) text += texts_[line.textStart + i];
  return text;
}

JudgeFormat guessFormat(std::string_view startOfInput, const GivenOutput* output) {
  if (output != nullptr && output->answers().size() > 0 && output->answers()[0].label != 0)
    return JudgeFormat::LightOj;
  LineReader lines;
  lines.feed(startOfInput);
  lines.finish();
  while (const std::optional<Line> line = lines.next()) {
    std::string row(line->text);
    std::erase_if(row, [](char c) { return isOneOf(c, " \t,"); });
    if (hasAny(row, {"0*", "1*", "*0", "*1"})) return JudgeFormat::Scoi;
  }
  return JudgeFormat::Uva;
}

}  // namespace knights
