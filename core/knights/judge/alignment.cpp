#include "knights/judge/alignment.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "knights/judge/phrases.hpp"

namespace knights {
namespace {

// How far two explanations of a wrong line are followed to see which needs fewer faults.
constexpr int linesAhead = 16;
constexpr int faultsFollowed = 4;
constexpr std::ptrdiff_t longestGap = 16;

}  // namespace

Alignment::Alignment(JudgeFormat format, const ChunkedVector<std::int8_t>& right,
                     const GivenOutput& output, bool moreCases)
    : format_(format),
      right_(right),
      output_(output),
      moreCases_(moreCases),
      lines_(std::min(output.answers().size(), moreCases ? right.size() : SIZE_MAX)) {}

std::optional<Alignment::Pair> Alignment::next() {
  while (!stopped_) {
    const bool casesLeft = at_.index < right_.size();
    if (!casesLeft && moreCases_) break;
    if (const GivenLine* const stray = pendingStray()) {
      if (casesLeft && standsForCase(*stray)) return missing(stray);
      extra(*stray);
      ++stray_;
    } else if (at_.line == lines_) {
      if (casesLeft) return missing(nullptr);
      if (const auto line = output_.unreadableLine()) extra({.number = *line});
      stopped_ = true;
    } else if (!casesLeft || at_.line < resume_.line) {
      extra(output_.answers()[at_.line++]);
    } else if (at_.index < resume_.index) {
      return missing(nullptr);
    } else if (const std::optional<Cursor> end = gap()) {
      resume_ = *end;
    } else {
      const GivenLine& line = output_.answers()[at_.line++];
      const Pair pair{at_.index, mistakeIn(line), &line};
      ++at_.index;
      return pair;
    }
  }
  return std::nullopt;
}

// How many more lines than cases are left.
std::ptrdiff_t Alignment::surplus(Cursor at) const {
  return static_cast<std::ptrdiff_t>(lines_ - at.line) -
         static_cast<std::ptrdiff_t>(right_.size() - at.index);
}

bool Alignment::agrees(Cursor at) const {
  return output_.answers()[at.line].answer == right_[at.index];
}

// Where line and case agree again, if the fewest lines or cases of the surplus are passed over.
std::optional<Alignment::Cursor> Alignment::nextAgreement(Cursor at) const {
  const std::ptrdiff_t spare = surplus(at);
  for (std::ptrdiff_t left = std::min(std::abs(spare), longestGap); left > 0; --left) {
    ++(spare > 0 ? at.line : at.index);
    if (agrees(at)) return at;
  }
  return std::nullopt;
}

// The fewest faults, up to `most`, that explain the next lines. A wrong line is one, so is a gap,
// and so is a surplus that has yet to be explained.
int Alignment::faultsAhead(Cursor at, int lines, int most) const {
  const auto ended = [&] { return lines == 0 || at.line == lines_ || at.index == right_.size(); };
  for (; !ended() && agrees(at); --lines) at = {at.index + 1, at.line + 1};
  if (most == 0) return 0;
  if (ended()) return surplus(at) == 0 ? 0 : 1;
  int faults = faultsAhead({at.index + 1, at.line + 1}, lines - 1, most - 1);
  if (const auto end = nextAgreement(at))
    faults = std::min(faults, faultsAhead(*end, lines, most - 1));
  return 1 + faults;
}

// If a gap starts at the cursor, its end.
std::optional<Alignment::Cursor> Alignment::gap() const {
  const GivenLine& line = output_.answers()[at_.line];
  const std::ptrdiff_t spare = surplus(at_);
  const auto skipped =
      static_cast<std::ptrdiff_t>(line.label) - 1 - static_cast<std::ptrdiff_t>(at_.index);
  if (skipped > 0 && skipped <= -spare) return Cursor{line.label - std::size_t{1}, at_.line};
  // Among well-worded answers, "depth 7" is debugging output even where 7 is the answer.
  if (spare > 0 && !line.wording && 2 * output_.wellWorded() > right_.size())
    return Cursor{at_.index, at_.line + 1};
  if (agrees(at_)) return std::nullopt;

  const std::optional<Cursor> end = nextAgreement(at_);
  if (!end) return std::nullopt;
  const int ifGap = faultsAhead(*end, linesAhead, faultsFollowed);
  const int ifWrong = faultsAhead({at_.index + 1, at_.line + 1}, linesAhead - 1, faultsFollowed);
  // Many lines that agree after a gap are no accident, but the last few of an output may be.
  const bool manyLeft = lines_ - at_.line > linesAhead;
  return ifGap < ifWrong || (ifGap == ifWrong && manyLeft && ifGap <= 1) ? end : std::nullopt;
}

// Whether a stray line was printed in place of the next case's answer, and not beside it.
bool Alignment::standsForCase(const GivenLine& stray) const {
  const std::ptrdiff_t lacking = -surplus(at_);
  const auto strays = static_cast<std::ptrdiff_t>(output_.strays().size() - stray_);
  return lacking > 0 && (stray.crash || strays == lacking || at_.line == lines_);
}

std::optional<Mistake> Alignment::mistakeIn(const GivenLine& line) const {
  if (line.answer != right_[at_.index]) return Mistake::Number;
  if (line.altered) return Mistake::Wording;
  if (line.wording == format_ && (line.label == 0 || line.label == at_.index + 1))
    return line.afterBlank ? std::optional(Mistake::Spacing) : std::nullopt;
  std::string expected;
  appendAnswer(expected, format_, at_.index + 1, line.answer);
  return differOnlyInSpacing(output_.textOf(line), expected) ? Mistake::Spacing : Mistake::Wording;
}

// The first stray line before the next answer.
const GivenLine* Alignment::pendingStray() const {
  if (stray_ == output_.strays().size()) return nullptr;
  const GivenLine& stray = output_.strays()[stray_];
  return at_.line == lines_ || stray.number < output_.answers()[at_.line].number ? &stray : nullptr;
}

Alignment::Pair Alignment::missing(const GivenLine* stray) {
  const std::size_t index = at_.index++;
  stopped_ = at_.line == lines_;
  if (stray != nullptr) {
    noteBreak(
        Message(phrase::notAnAnswer, {stray->number, inQuotes(output_.textOf(*stray)), index + 1}));
    // The rest of a stack trace is part of the same fault.
    for (++stray_; stray->crash && pendingStray() != nullptr;) ++stray_;
  } else if (stopped_ && output_.unreadableLine()) {
    noteBreak(Message(phrase::outputUnreadable, {*output_.unreadableLine()}));
  } else if (stopped_) {
    noteBreak(lines_ == 0 ? Message(phrase::outputEmpty)
                          : Message(phrase::outputStops, {index + 1}));
  } else if (breaks_.size() < mostBreaks) {
    std::size_t first = index;
    const bool numbered = output_.answers()[at_.line].label == resume_.index + 1;
    while (!numbered && first > 0 && right_[first - 1] == right_[index]) --first;
    noteBreak(first == index ? Message(phrase::caseSkipped, {index + 1})
                             : Message(phrase::oneCaseSkipped, {first + 1, index + 1}));
  }
  return {index, Mistake::Missing, stray};
}

void Alignment::extra(const GivenLine& line) {
  ++extraLines_;
  if (!firstExtra_) firstExtra_ = {std::min(at_.index, right_.size() - 1), line};
  if (breaks_.size() == mostBreaks) return;
  const std::string text = inQuotes(output_.textOf(line));
  if (line.number == output_.unreadableLine()) {
    noteBreak(Message(phrase::outputUnreadable, {line.number}));
  } else if (at_.index < right_.size()) {
    noteBreak(Message(phrase::extraBefore, {line.number, text, at_.index + 1}));
  } else {
    noteBreak(Message(phrase::extraAfter, {line.number, text}));
  }
}

// The place where the output stops is always named, even after many others.
void Alignment::noteBreak(Message message) {
  if (breaks_.size() < mostBreaks || stopped_) breaks_.push_back(std::move(message));
}

bool differOnlyInSpacing(std::string a, std::string b) {
  const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  std::erase_if(a, isSpace);
  std::erase_if(b, isSpace);
  return a == b;
}

}  // namespace knights
