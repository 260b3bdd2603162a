#pragma once

#include "knights/messages/message.hpp"

// What the readers say about a text.
namespace knights::phrase {

// Text.
inline constexpr Phrase binaryInput{"binary-input",
                                    "this is not text: it has the control character {character}"};
inline constexpr Phrase longLine{"long-line", "this line is longer than {limit} characters"};
inline constexpr Phrase strayCharacter{
    "stray-character",
    "{character} is not a square: use 0 for a white knight, 1 for a black one, * for the empty "
    "square"};

// Boards.
inline constexpr Phrase noPosition{"no-position", "there is no position here"};
inline constexpr Phrase severalPositions{"several-positions",
                                         "a second position starts here; give one at a time"};
inline constexpr Phrase rowLength{"row-length", "row {row} has {found} square(s), not {expected}"};
inline constexpr Phrase tooManyRows{"too-many-rows", "a board has at most {limit} rows"};
inline constexpr Phrase tooManyColumns{"too-many-columns", "a row has at most {limit} squares"};
inline constexpr Phrase knightCount{
    "knight-count",
    "this board has {white} white and {black} black knights and {empty} empty square(s); it needs "
    "12 of each colour and one empty square"};
inline constexpr Phrase noDefaultGoal{
    "no-default-goal",
    "this board has {rows} row(s) of {columns}, with {white} white and {black} black knights; the "
    "standard puzzle has 5 rows of 5 with 12 of each, and any other needs a goal or as many white "
    "as black"};
inline constexpr Phrase goalSize{
    "goal-size",
    "the start has {rows} row(s) of {columns}, but the goal has {goalRows} of {goalColumns}"};
inline constexpr Phrase goalShape{"goal-shape",
                                  "the start and the goal differ in shape: only one has {square}"};
inline constexpr Phrase goalKnights{
    "goal-knights",
    "the start has {white} white and {black} black knights, but the goal has {goalWhite} and "
    "{goalBlack}"};

// Moves.
inline constexpr Phrase badMove{"bad-move", "move {number} is not two squares such as b1-c3"};
inline constexpr Phrase notAJump{"not-a-jump",
                                 "move {number}, {move}, is not a knight's jump on this board"};
inline constexpr Phrase noKnight{"no-knight", "move {number}, {move}, starts on an empty square"};
inline constexpr Phrase squareTaken{"square-taken", "move {number}, {move}, lands on a knight"};
inline constexpr Phrase openComment{"open-comment", "this comment has no closing brace"};

// Arrows and labels.
inline constexpr Phrase badArrow{"bad-arrow", "arrow {number} is not two squares such as b1-c3"};
inline constexpr Phrase badLabel{
    "bad-label", "label {number} is not a square, a colon and 1 to {limit} characters, as in c3:A"};
inline constexpr Phrase noSuchSquare{"no-such-square", "this board has no square {square}"};

// Judge files.
inline constexpr Phrase noCases{"no-cases",
                                "there are no cases here: expected a count, then five rows a case"};
inline constexpr Phrase tooManyCases{"too-many-cases", "a file has at most {limit} cases"};
inline constexpr Phrase missingCases{"missing-cases",
                                     "{announced} case(s) were announced and {found} found"};
inline constexpr Phrase caseRows{"case-rows", "case {number} has {rows} row(s), not 5"};
inline constexpr Phrase extraText{
    "extra-text", "text follows the last of the {announced} counted case(s), and was ignored"};

// Warnings: the input could be read in two ways, and this one was taken.
inline constexpr Phrase emptyLast{
    "empty-last", "row {row} is one square short, and was read as ending in the empty square"};
inline constexpr Phrase emptyFirst{
    "empty-first", "row {row} is one square short, and was read as starting with the empty square"};
inline constexpr Phrase marginIgnored{
    "margin-ignored", "the spaces around this board were read as a margin, not as empty squares"};
inline constexpr Phrase titleSkipped{"title-skipped", "this line was skipped as a title"};

}  // namespace knights::phrase
