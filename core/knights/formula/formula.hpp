#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "knights/base/message.hpp"

namespace knights {

// docs/formulas.md defines them. The first four only count squares.
enum class Term : std::uint8_t {
  White,
  Black,
  Misplaced,
  Differing,
  Nearest,
  Matching,
  Pattern,
  Exact
};

inline constexpr auto termNames = std::to_array<std::string_view>(
    {"white", "black", "misplaced", "differing", "nearest", "matching", "pattern", "exact"});

// All that a formula can know about a position.
struct Measures {
  std::array<int, termNames.size()> terms{};
  // 1 if every solution is odd, 0 if every one is even, and nothing if the rules allow both.
  std::optional<int> parity;

  int& operator[](Term term) { return terms[static_cast<std::size_t>(term)]; }
};

// The user's own estimate, such as "max(misplaced, 2 * white)", as a program for a stack machine.
class Formula {
 public:
  static constexpr std::size_t longest = 1000;  // in characters
  static constexpr int deepest = 32;            // in brackets

  // An error has the source "formula" and a column.
  static Expected<Formula> parse(std::string_view text);

  [[nodiscard]] bool uses(Term term) const { return used_[static_cast<std::size_t>(term)]; }
  [[nodiscard]] int steps() const { return static_cast<int>(program_.size()); }

  struct Outcome {
    double value = 0;
    int zeroDivision = 0;  // the column of a '/' that met zero, in which case there is no value
  };
  [[nodiscard]] Outcome evaluate(const Measures& measures) const;

 private:
  class Parser;

  enum class Operation : std::uint8_t {
    Number,
    Term,
    Negate,
    Parity,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max
  };

  struct Step {
    Operation operation;
    int argument = 0;  // a term's index, or an operator's column
    double number = 0;
  };

  std::vector<Step> program_;  // in postfix order
  std::array<bool, termNames.size()> used_{};
};

// The floor of a number, forgiving the error of binary fractions: 0.29 * 100 is 29.
double roundedDown(double value);

// A message about a column of the formula.
Message aboutFormula(int column, const Phrase& phrase,
                     std::initializer_list<Message::Value> values = {});

}  // namespace knights
