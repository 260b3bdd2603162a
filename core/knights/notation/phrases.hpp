#pragma once

#include "knights/base/message.hpp"

// What the readers say about a text.
namespace knights::phrase {

// Text.
inline constexpr Phrase binaryInput{"binary-input",
                                    "this is not text: it has the control character {character}"};
inline constexpr Phrase notUtf8{"not-utf8", "this is not UTF-8 or UTF-16: save the file as UTF-8"};
inline constexpr Phrase longLine{"long-line", "this line is longer than {limit} characters"};
inline constexpr Phrase strayCharacter{
    "stray-character",
    "{character} is not a square: use 0 for a white knight, 1 for a black one, * for the empty "
    "square"};
inline constexpr Phrase mixedAlphabets{"mixed-alphabets",
                                       "{character} does not go with the other signs: write all "
                                       "the pieces as numbers, or as W and B, or as chess letters"};
inline constexpr Phrase noPawns{
    "no-pawns",
    "{character} is a pawn, and pawns are not supported: their moves cannot be taken back"};
inline constexpr Phrase thirdColour{"third-colour",
                                    "{character} could be a third colour or an empty square: write "
                                    "the colours as 0, 1, 2 and so on, and * for empty"};
inline constexpr Phrase fileName{
    "file-name",
    "{name} looks like a file's name, not a position: give the text that is in the file"};

// Boards.
inline constexpr Phrase oneLongRow{
    "one-long-row",
    "these {count} squares stand in one row: put / or a line break between the rows"};
inline constexpr Phrase lostBlanks{
    "lost-blanks",
    "row {row} has {found} square(s), not {expected}; blanks at the ends of rows may have been "
    "lost, so write * for each empty square"};
inline constexpr Phrase blankCell{
    "blank-cell", "a blank cell here could be an empty square or a hole: write * or x in it"};
inline constexpr Phrase goalTwice{
    "goal-twice",
    "a second board starts here, but a goal was given already; leave one of them out"};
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
inline constexpr Phrase noGoalFollows{"needs-goal", "no goal follows from these pieces: give one"};
inline constexpr Phrase noEmptySquare{
    "no-empty-square",
    "this board of {rows} row(s) of {columns} has no empty square; write * for one"};
inline constexpr Phrase goalPieces{
    "goal-pieces", "the start has {count} of the piece {piece}, but the goal has {goalCount}"};
inline constexpr Phrase goalRoom{
    "goal-room",
    "the goal leaves out {count} piece(s), and has only {free} free square(s) for them"};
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
inline constexpr Phrase notAMove{
    "not-a-move", "move {number}, {move}, is not a move of that piece on this board"};
inline constexpr Phrase pathBlocked{"path-blocked", "move {number}, {move}, passes over a piece"};
inline constexpr Phrase moveAttacks{
    "move-attacks", "move {number}, {move}, leaves a piece attacking one of the other colour"};
inline constexpr Phrase noKnight{"no-knight", "move {number}, {move}, starts on an empty square"};
inline constexpr Phrase squareTaken{"square-taken", "move {number}, {move}, lands on a piece"};
inline constexpr Phrase openComment{"open-comment", "this comment has no closing brace"};

// Arrows and labels.
inline constexpr Phrase badArrow{"bad-arrow", "arrow {number} is not two squares such as b1-c3"};
inline constexpr Phrase badLabel{
    "bad-label", "label {number} is not a square, a colon and 1 to {limit} characters, as in c3:A"};
inline constexpr Phrase noSuchSquare{"no-such-square", "this board has no square {square}"};

// A table of answers.
inline constexpr Phrase noTab{"no-tab",
                              "a line needs a position, then a tab or a comma, then the moves"};
inline constexpr Phrase openQuote{"open-quote", "this cell has no closing quote"};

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
inline constexpr Phrase paddingKept{
    "padding-kept",
    "the blank rows or columns of this table were read as empty squares, not as padding"};
inline constexpr Phrase emptyLine{
    "empty-line", "this empty line was skipped; if it is a row of empty squares, write * for each"};
inline constexpr Phrase twoSpacings{"two-spacings",
                                    "these spaces could be empty squares or only stand between "
                                    "squares; write * for each empty square to be sure"};
inline constexpr Phrase gapIgnored{
    "gap-ignored",
    "a gap here was read as layout, not as squares or as the start of another board"};
inline constexpr Phrase dashesAsRow{
    "dashes-as-row", "these dashes were read as a row of empty squares, not as the table's rule"};
inline constexpr Phrase ruleSkipped{
    "rule-skipped",
    "this line was skipped as a rule; if it is a row of empty squares, write * for each"};
inline constexpr Phrase bulletsAsSquares{
    "bullets-as-squares",
    "the {character} that begins each line was read as a square, not as a bullet"};
inline constexpr Phrase numberAsRow{
    "number-as-row", "this number was read as a row of empty squares, not as a count or a size"};
inline constexpr Phrase twoMarks{
    "two-marks", "both {first} and {second} were read as squares, and neither as punctuation"};
inline constexpr Phrase digitsAsGaps{"digits-as-gaps",
                                     "these digits were read as FEN's empty squares; if they are "
                                     "pieces, put commas between the cells and / between the rows"};
inline constexpr Phrase goalAssumed{
    "goal-assumed",
    "no goal was given, so the judges' goal {standard} was assumed; to swap the colours, give the "
    "goal {swapped}"};
inline constexpr Phrase holeForEmpty{
    "hole-for-empty", "x and # are holes, so this board has no empty square; write * for one"};
inline constexpr Phrase ranksReversed{
    "ranks-reversed",
    "these rows are numbered from the top, but moves count them from 1 at the bottom"};
inline constexpr Phrase startAndGoal{
    "start-and-goal",
    "this text holds two boards: the first was read as the start, and the second as the goal"};
inline constexpr Phrase oneBoard{
    "one-board",
    "this was read as one board, not as a start beside or above its goal; put -> between those"};
inline constexpr Phrase titleSkipped{"title-skipped", "this line was skipped as a title"};

}  // namespace knights::phrase
