#include "knights/notation/start_and_goal.hpp"

#include <algorithm>

#include "knights/model/writer.hpp"
#include "knights/notation/alphabet.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

using Kind = Row::Kind;

// A way to cut a text in two. Both halves are empty if there is none.
struct Halves {
  Rows start;
  Rows goal;
  bool guessed = false;  // nothing stood between them
};

Rows rowsOf(const Rows& lines) {
  const auto filled = std::count_if(lines.begin(), lines.end(),
                                    [](const Row& line) { return line.kind() == Kind::Cells; });
  Rows rows;
  for (const Row& line : lines) appendRows(line, filled == 1, rows);
  return rows;
}

bool partsBoards(const Row& row) {
  return row.text.empty() || row.kind() == Kind::Words || row.kind() == Kind::End;
}

// Cuts at the empty line, caption or arrow that is nearest to the middle, or else at the middle.
Halves oneAboveTheOther(const Rows& lines) {
  Rows rows = rowsOf(lines);
  std::erase_if(rows, [](const Row& row) { return row.kind() == Kind::Syntax; });
  while (!rows.empty() && partsBoards(rows.back()) && rows.back().kind() != Kind::Words) {
    rows.pop_back();
  }
  while (!rows.empty() && partsBoards(rows[0])) rows.erase(rows.begin());
  if (rows.size() < 3) return {};

  const auto middle = rows.begin() + static_cast<std::ptrdiff_t>(rows.size() / 2);
  for (std::ptrdiff_t away = 0; away < middle - rows.begin(); ++away) {
    auto first = partsBoards(middle[-away]) ? middle - away : middle + away;
    if (!partsBoards(*first)) continue;
    const auto last = std::find_if_not(first, rows.end(), partsBoards);
    while (partsBoards(first[-1])) --first;
    return {{rows.begin(), first}, {last, rows.end()}};
  }
  const bool guessed = middle->kind() == Kind::Cells && middle[-1].kind() == Kind::Cells &&
                       !signsOf(middle->text).empty();
  if (guessed && (middle->framed || rows.size() % 2 == 1)) return {};
  return {{rows.begin(), middle}, {middle + rows.size() % 2, rows.end()}, guessed};
}

// Cuts a table at its middle column or two, if they hold no more than an arrow.
Halves besideInTable(const Rows& lines) {
  Halves halves;
  for (const Row& line : lines) {
    const std::string& text = line.text;
    const std::size_t first = text.find_first_of(delimiters);
    if (first == nowhere && line.kind() == Kind::Cells) return {};
    if (first == nowhere || line.kind() == Kind::Files) continue;
    const char delimiter = text[first];
    const std::size_t count = countOf(delimiter, text);
    std::size_t left = first;
    std::size_t right = text.rfind(delimiter);
    for (std::size_t passed = 1; passed < count / 2; ++passed) {
      left = text.find(delimiter, left + 1);
      right = text.rfind(delimiter, right - 1);
    }
    const std::string between = signsOf(line.part(left, right).text);
    if (line.kind() == Kind::Cells && !hasOnly(between, "\x14")) return {};  // plain::arrow
    const std::size_t border = delimiter == '|' && trimmed(text).starts_with('|') ? 1 : 0;
    halves.start.push_back(line.part(0, left + border));
    halves.goal.push_back(line.part(right + 1 - border));
  }
  return {rowsOf(halves.start), rowsOf(halves.goal)};
}

// Cuts at the band of spaces that runs down all the lines and holds an arrow or is the widest.
Halves besideAcrossGutter(const Rows& lines) {
  std::string shadow;  // for each column: a space, an arrow, or '#' where a line has anything else
  for (const Row& line : lines) {
    shadow.resize(std::max(shadow.size(), line.text.size()), ' ');
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char c = line.text[at];
      if (c != ' ' && c != '\t' && shadow[at] != '#') shadow[at] = c == plain::arrow ? c : '#';
    }
  }
  std::size_t left = 0;
  std::size_t right = 0;
  std::size_t bestScore = 0;
  for (std::size_t start = 0, end = shadow.find('#');
       (start = shadow.find_first_not_of('#', end)) != nowhere &&
       (end = shadow.find('#', start)) != nowhere;) {
    const std::size_t score = shadow.find(plain::arrow, start) < end ? nowhere : end - start;
    if (score < bestScore) continue;
    left = start;
    right = score > bestScore ? end : 0;  // of two equal bands, neither is a gutter
    bestScore = score;
  }
  if (right == 0) return {};
  Halves halves;
  for (const Row& line : lines) {
    halves.start.push_back(line.part(0, left));
    halves.goal.push_back(line.part(right));
  }
  return {rowsOf(halves.start), rowsOf(halves.goal)};
}

bool isStandard(const BoardReading& reading) {
  return !reading.error && standard::fits(reading.setup.board, reading.setup.position);
}

// Why two halves are no puzzle. Nothing if they do not even look like a start and a goal.
std::optional<Message> faultOf(const BoardReading& start, const BoardReading& goal) {
  const Board& board = start.setup.board;
  const bool sameSize =
      board.rows == goal.setup.board.rows && board.columns == goal.setup.board.columns;
  if (!sameSize || (start.error && goal.error)) return std::nullopt;
  if (start.error || goal.error) return start.error ? start.error : goal.error;
  return makePuzzle(start.setup, goal.setup).error();
}

BoardReading paired(BoardReading start, const BoardReading& goal, bool goalGiven) {
  const Place place{goal.setup.line};
  if (goalGiven) start.error = Message(place, phrase::goalTwice);
  start.setup.goal = makePuzzle(start.setup, goal.setup)->goal;
  start.setup.free = goal.setup.free;
  start.warnings.insert(start.warnings.end(), goal.warnings.begin(), goal.warnings.end());
  start.warnings.push_back(Message(place, phrase::startAndGoal));
  return start;
}

BoardReading readInDialect(const Rows& lines, const std::optional<Setup>& givenGoal,
                           const Context& context) {
  BoardReading whole = readBoard(rowsOf(lines), context);
  const Board& shape = whole.setup.board;
  const bool fitsGoal = givenGoal && givenGoal->board.squares == shape.squares &&
                        givenGoal->board.rows == shape.rows &&
                        givenGoal->board.columns == shape.columns;
  if (isStandard(whole) || (!whole.error && fitsGoal)) return whole;

  std::optional<Message> errorInHalves;
  for (const auto cut : {oneAboveTheOther, besideInTable, besideAcrossGutter}) {
    const Halves halves = cut(lines);
    const BoardReading start = readBoard(halves.start, context);
    Context ofGoal = context;
    ofGoal.goal = true;
    ofGoal.pieces = start.setup.board.pieces;
    const BoardReading goal = readBoard(halves.goal, ofGoal);
    const Board& board = start.setup.board;
    if (halves.guessed ? !isStandard(start) : board.rows < 2 || board.columns < 2) continue;

    if (start.error || goal.error || !makePuzzle(start.setup, goal.setup)) {
      if (!errorInHalves) errorInHalves = faultOf(start, goal);
      continue;
    }
    if (whole.error || whole.mayBeTwo) return paired(start, goal, givenGoal.has_value());
    whole.warnings.push_back(Message({whole.setup.line}, phrase::oneBoard));
    return whole;
  }
  if (whole.error && whole.mayBeTwo && errorInHalves) whole.error = errorInHalves;
  return whole;
}

// Slashes between rows and commas between cells never go with FEN's gaps.
bool isSlashedList(const Rows& lines) {
  return std::any_of(lines.begin(), lines.end(), [](const Row& line) {
    return contains(line.text, "/") && contains(trimmed(line.text, " ,"), ",") &&
           (hasAnyOf(line.text, "23456789") || contains(line.text, "10") ||
            contains(line.text, "11")) &&
           hasOnly(line.text, "0123456789*x?,/ ");
  });
}

// Whether to take the reading with any pieces over the one with knights, or its error over that
// one's.
bool readsBetter(const BoardReading& any, const BoardReading& knights, const Rows& lines,
                 bool othersExpected) {
  if (any.error && !knights.error) return false;
  if (any.badSign)
    return any.error->is(phrase::noPawns) && !knights.error->is(phrase::strayCharacter);
  if (any.error) return knights.badSign || knights.setup.position.occupied().empty();

  const Setup& setup = any.setup;
  // Where no square is empty, a third number was more likely meant as one, unless these are tiles.
  if (setup.signs == Signs::Numbers && setup.board.emptyIn(setup.position).empty() &&
      setup.board.pieces.kinds < std::max(4, setup.board.squares.size()))
    return false;
  // A single row or column of such numbers has no spelling that reads back.
  const std::string written = writePosition(setup.board, setup.position);
  const PieceSet& pieces = setup.board.pieces;
  if ((setup.board.rows == 1 && contains(written, ",")) ||
      (setup.board.columns == 1 && pieces.labels[pieces.kinds - 1] > 9))
    return false;
  // Among 0s and 1s, 10 is two knights unless commas say otherwise.
  const bool knightsAlone = std::all_of(
      lines.begin(), lines.end(), [](const Row& line) { return hasOnly(line.text, "01*x/ \t"); });
  return othersExpected || !(knightsAlone || pieces == PieceSet());
}

}  // namespace

BoardReading readStartAndGoal(const Rows& lines, const std::optional<Setup>& givenGoal,
                              Context context) {
  context.dialect = Dialect::Knights;
  BoardReading knights = readInDialect(lines, givenGoal, context);
  const bool othersExpected =
      context.tiles || isSlashedList(lines) || (context.pieces && !(*context.pieces == PieceSet()));
  if (!knights.error && (!othersExpected || isStandard(knights))) return knights;

  context.dialect = Dialect::AnyPieces;
  BoardReading any = readInDialect(lines, givenGoal, context);
  if (!readsBetter(any, knights, lines, othersExpected)) return knights;
  if (!any.error && knights.error && knights.error->is(phrase::strayCharacter))
    any.setup.slip = knights.error;
  return any;
}

}  // namespace knights
