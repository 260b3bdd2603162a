#pragma once

namespace knights {

// A code, which programs may rely on, and its English sentence. Values fill the {gaps} in order.
struct Phrase {
  const char* code;
  const char* sentence;
};

// Every sentence that the core can say about input or a result. A translation covers each code.
namespace phrase {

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

// Judge files.
inline constexpr Phrase noCases{"no-cases",
                                "there are no cases here: expected a count, then five rows a case"};
inline constexpr Phrase tooManyCases{"too-many-cases", "a file has at most {limit} cases"};
inline constexpr Phrase missingCases{"missing-cases",
                                     "{announced} case(s) were announced and {found} found"};
inline constexpr Phrase caseRows{"case-rows", "case {number} has {rows} row(s), not 5"};
inline constexpr Phrase caseUndecided{"case-undecided",
                                      "the budget ran out before case {number} was decided"};

// Warnings: the input could be read in two ways, and this one was taken.
inline constexpr Phrase emptyLast{
    "empty-last", "row {row} is one square short, and was read as ending in the empty square"};
inline constexpr Phrase emptyFirst{
    "empty-first", "row {row} is one square short, and was read as starting with the empty square"};
inline constexpr Phrase marginIgnored{
    "margin-ignored", "the spaces around this board were read as a margin, not as empty squares"};
inline constexpr Phrase titleSkipped{"title-skipped", "this line was skipped as a title"};
inline constexpr Phrase extraText{
    "extra-text", "text follows the last of the {announced} counted case(s), and was ignored"};
inline constexpr Phrase moreWarnings{"more-warnings", "{count} more warning(s) are not shown"};
inline constexpr Phrase fewerPositions{
    "fewer-positions", "only {found} position(s) need exactly {moves} move(s), not {wanted}"};

// Settings.
inline constexpr Phrase unknownSetting{"unknown-setting", "there is no setting {name}"};
inline constexpr Phrase missingSetting{"missing-setting", "{name} must be given"};
inline constexpr Phrase badChoice{"bad-choice", "{name} must be one of {choices}, not {value}"};
inline constexpr Phrase badNumber{
    "bad-number", "{name} must be a whole number from {least} to {most}, not {value}"};
inline constexpr Phrase noPatterns{"no-patterns",
                                   "pattern tables need the full 5x5 board with one empty square"};
inline constexpr Phrase noSuchDistance{
    "no-such-distance", "no position needs {moves} move(s): the farthest needs {farthest}"};

// Why a puzzle is unsolvable.
inline constexpr Phrase whiteCutOff{
    "white-cut-off",
    "the white knight on {square} is cut off: the squares it can reach hold {knights} white "
    "knight(s), and {wanted} in the goal"};
inline constexpr Phrase blackCutOff{
    "black-cut-off",
    "the black knight on {square} is cut off: the squares it can reach hold {knights} black "
    "knight(s), and {wanted} in the goal"};
inline constexpr Phrase noLegalMove{"no-legal-move", "no knight can move"};
inline constexpr Phrase startExhausted{
    "start-exhausted", "all {count} reachable positions were searched, and none is the goal"};
inline constexpr Phrase goalExhausted{
    "goal-exhausted",
    "all {count} positions that can reach the goal were searched, and none is the start"};
inline constexpr Phrase deadEnds{
    "dead-ends", "every line of play was followed to its end, and none has the goal"};

// Why a result is undecided.
inline constexpr Phrase nodeBudget{"node-budget", "the budget of {limit} nodes ran out"};
inline constexpr Phrase memoryBudget{"memory-budget", "the budget of {limit} MB ran out"};
inline constexpr Phrase outOfMemory{"out-of-memory", "the machine has no more memory to give"};
inline constexpr Phrase countTooLarge{"count-too-large",
                                      "the number of shortest solutions has more than 54 digits"};

}  // namespace phrase
}  // namespace knights
