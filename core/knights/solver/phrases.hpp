#pragma once

#include "knights/base/message.hpp"

// What the solver says about a request.
namespace knights::phrase {

// Settings.
inline constexpr Phrase unknownSetting{"unknown-setting", "there is no setting {name}"};
inline constexpr Phrase missingSetting{"missing-setting", "{name} must be given"};
inline constexpr Phrase badChoice{"bad-choice", "{name} must be one of {choices}, not {value}"};
inline constexpr Phrase badNumber{
    "bad-number", "{name} must be a whole number from {least} to {most}, not {value}"};
inline constexpr Phrase badRange{"bad-range",
                                 "{name} must have the smaller number first, not {value}"};
inline constexpr Phrase settingIgnored{"setting-ignored",
                                       "{name} is ignored, because it does not apply with {other}"};
inline constexpr Phrase noPatterns{"no-patterns",
                                   "pattern tables need the full 5x5 board with one empty square"};
inline constexpr Phrase flowNeedsFreeRules{"flow-needs-free-rules",
                                           "the flow search needs the free rules: use auto"};
inline constexpr Phrase boundCountsJumps{"bound-counts-jumps",
                                         "the matching bound counts jumps, so it can be too high "
                                         "where a run is one move: use misplaced"};

// Moves that cannot be marked, or that the rules do not allow.
inline constexpr Phrase noTab{"no-tab", "a line needs a position, then a tab, then the moves"};
inline constexpr Phrase whiteToMove{"white-to-move", "move {number}, {move}: it is white's turn"};
inline constexpr Phrase blackToMove{"black-to-move", "move {number}, {move}: it is black's turn"};
inline constexpr Phrase runReturns{
    "run-returns", "move {number}, {move}: a run must end on another square than it began"};

// Why an analysis has no count.
inline constexpr Phrase tooManyToCount{
    "too-many-to-count", "the shortest solutions are too many to count within the default budget"};

// Drawing positions.
inline constexpr Phrase noSuchDistance{
    "no-such-distance", "no position needs {moves} move(s): the farthest needs {farthest}"};
inline constexpr Phrase noneAtDistance{"none-at-distance",
                                       "no position needs exactly {moves} move(s)"};
inline constexpr Phrase notUniform{"not-uniform",
                                   "there are too many positions to draw from evenly: the distance "
                                   "is proved, but the draw is not uniform"};
inline constexpr Phrase fewerPositions{
    "fewer-positions", "only {found} position(s) need exactly {moves} move(s), not {wanted}"};

}  // namespace knights::phrase
