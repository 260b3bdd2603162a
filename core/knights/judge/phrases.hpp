#pragma once

#include "knights/messages/message.hpp"

// What is said about a judge's file once it has been read.
namespace knights::phrase {

inline constexpr Phrase caseUndecided{"case-undecided",
                                      "the budget ran out before case {number} was decided"};
inline constexpr Phrase moreWarnings{"more-warnings", "{count} more warning(s) are not shown"};

}  // namespace knights::phrase
