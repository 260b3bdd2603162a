#pragma once

#include "knights/base/message.hpp"

// What the queries say.
namespace knights::phrase {

// Moves that the rules do not allow.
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
