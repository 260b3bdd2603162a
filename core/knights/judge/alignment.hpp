#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knights/judge/given_output.hpp"

namespace knights {

enum class Mistake : std::uint8_t { Number, Wording, Spacing, Missing };

// Pairs each case with its line of a program's output, so that a skipped or an extra line is
// blamed where it is, and not on all the cases after it.
//
// Lines are taken to be skipped only while there are fewer of them than cases, and extra only while
// there are more. Otherwise answers that are all one too high would pass for a shifted output.
class Alignment {
 public:
  static constexpr std::size_t mostBreaks = 5;

  struct Pair {
    std::size_t index;               // of the case, from 0
    std::optional<Mistake> mistake;  // none if the line is right
    const GivenLine* line;           // with Missing, what stands in its place, or null
  };

  struct Extra {
    std::size_t index;  // of the case that it comes before, or else of the last one
    GivenLine line;
  };

  // `right` has each case's answer, and is not empty. With `moreCases` the input went on past
  // these, so lines after theirs are not extra.
  Alignment(JudgeFormat format, const ChunkedVector<std::int8_t>& right, const GivenOutput& output,
            bool moreCases = false);

  // The next case. The one at which the output stops is the last.
  std::optional<Pair> next();

  // The first places where the output is not one line for each case.
  [[nodiscard]] const std::vector<Message>& breaks() const { return breaks_; }
  [[nodiscard]] std::size_t extraLines() const { return extraLines_; }
  [[nodiscard]] const std::optional<Extra>& firstExtra() const { return firstExtra_; }
  // The cases after the one at which the output stops.
  [[nodiscard]] std::size_t unreached() const { return right_.size() - at_.index; }

 private:
  struct Cursor {
    std::size_t index = 0;  // of a case
    std::size_t line = 0;   // among the answers
  };

  [[nodiscard]] std::ptrdiff_t surplus(Cursor at) const;
  [[nodiscard]] bool agrees(Cursor at) const;
  [[nodiscard]] std::optional<Cursor> nextAgreement(Cursor at) const;
  [[nodiscard]] int faultsAhead(Cursor at, int lines, int most) const;
  [[nodiscard]] std::optional<Cursor> gap() const;
  [[nodiscard]] bool standsForCase(const GivenLine& stray) const;
  [[nodiscard]] std::optional<Mistake> mistakeIn(const GivenLine& line) const;
  [[nodiscard]] const GivenLine* pendingStray() const;
  Pair missing(const GivenLine* stray);
  void extra(const GivenLine& line);
  void noteBreak(Message message);

  JudgeFormat format_;
  const ChunkedVector<std::int8_t>& right_;
  const GivenOutput& output_;
  bool moreCases_;
  std::size_t lines_;  // the answers that count
  Cursor at_;
  Cursor resume_;  // the end of the gap that is being passed
  std::size_t stray_ = 0;
  bool stopped_ = false;
  std::vector<Message> breaks_;
  std::size_t extraLines_ = 0;
  std::optional<Extra> firstExtra_;
};

// Whether two texts are the same but for spaces and line breaks.
bool differOnlyInSpacing(std::string a, std::string b);

}  // namespace knights
