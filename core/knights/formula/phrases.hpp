#pragma once

#include "knights/base/message.hpp"

// What is said about the user's own estimate.
namespace knights::phrase {

// Reading a formula.
inline constexpr Phrase unknownTerm{"unknown-term", "{name} is not a term; the terms are {terms}"};
inline constexpr Phrase missingValue{"missing-value", "a number, a term or '(' must come here"};
inline constexpr Phrase missingOperator{"missing-operator",
                                        "+, -, * or / must come here, not {found}"};
inline constexpr Phrase openBracket{"open-bracket", "this '(' is never closed"};
inline constexpr Phrase spareBracket{"spare-bracket", "this ')' closes nothing"};
inline constexpr Phrase formulaCharacter{"formula-character",
                                         "{character} has no meaning in a formula"};
inline constexpr Phrase badCall{"bad-call", "{name} takes its values as in {example}"};
inline constexpr Phrase longFormula{"long-formula", "a formula has at most {limit} characters"};
inline constexpr Phrase deepFormula{"deep-formula", "brackets go at most {limit} deep"};

// Running one.
inline constexpr Phrase divisionByZero{"division-by-zero",
                                       "this divides by zero in the position {position}"};
inline constexpr Phrase estimateFailed{
    "estimate-failed", "the formula's function gave no number for the position {position}"};

}  // namespace knights::phrase
