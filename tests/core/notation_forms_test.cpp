// Writes random boards in every form that the reader takes, and reads them back.
#include <algorithm>
#include <array>

#include "knights/model/writer.hpp"
#include "knights/notation/position_reader.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

using Lines = std::vector<std::string>;

struct Signs {
  std::string white;
  std::string black;
  std::string empty;
  std::string hole;
};

const std::array<Signs, 11> markedAlphabets{{
    {"0", "1", "*", "x"},
    {"0", "1", ".", "#"},
    {"0", "1", "-", "X"},
    {"0", "1", "_", "x"},
    {"W", "B", ".", "x"},
    {"w", "b", "o", "#"},
    {"W", "B", "0", "x"},
    {"N", "n", ".", "x"},
    {"♘", "♞", "·", "x"},
    {"○", "●", "-", "#"},
    {"⚪", "⚫", "·", "x"},
}};
const std::array<Signs, 3> blankAlphabets{
    {{"0", "1", " ", "x"}, {"W", "B", " ", "#"}, {"♘", "♞", " ", "x"}}};

// A form is the text around and between the cells, and around and between the rows.
struct Form {
  std::string open;
  std::string rowOpen;
  std::string betweenCells;
  std::string rowClose;
  std::string betweenRows;
  std::string close;
};

// These show where each cell is, so a cell may be blank.
const std::array<Form, 15> exactForms{{
    {"", "", ",", "", "\n", "\n"},
    {"", "", ";", "", "\r\n", ""},
    {"", "", "\t", "", "\n", "\n"},
    {"", "\"", "\",\"", "\"", "\n", "\n"},
    {"", "| ", " | ", " |", "\n", "\n"},
    {"", "[", "][", "]", "\n", ""},
    {"[", "['", "', '", "']", ",\n ", "]\n"},
    {"[", "[\"", "\",\"", "\"]", ",", "]"},
    {"[", "['", "' '", "']", "\n ", "]"},
    {"char board[8][8] = {\n", "  {'", "', '", "'},", "  // a row\n", "\n};\n"},
    {"[\n", "  [\n    \"", "\",\n    \"", "\"\n  ]", ",\n", "\n]\n"},
    {"[", "\"", "", "\"", ", ", "]\n"},
    {"rows = [\n", "    '", "", "',", "\n", "\n]\n"},
    {"", "\"", "", "\"", "\n", "\n"},
    {"", "", "", "", "/", ""},
}};
// These need a sign for the empty square. The first four have a line for each row.
const std::array<Form, 8> looseForms{{
    {"", "", "", "", "\n", "\n"},
    {"", "", " ", "", "\n", ""},
    {"", "    ", "  ", " ", "\n", "\n"},
    {"", "| ", " ", " |", "\n", "\n"},
    {"```\n", "", " ", "", "\r\n", "\r\n```\r\n"},
    {"", "> ", "", "", "\n", "\n"},
    {"", "", "", "", " / ", "\n"},
    {"Start: \"", "", "", "", "\\n", "\""},
}};

Lines cellsOf(const Setup& setup, int row, const Signs& signs) {
  Lines cells;
  for (int column = 0; column < setup.board.columns; ++column) {
    const Square square = squareAt(row, column);
    cells.push_back(setup.board.squares.has(square) ? signs.empty : signs.hole);
    if (setup.position.white.has(square)) cells.back() = signs.white;
    if (setup.position.black.has(square)) cells.back() = signs.black;
  }
  return cells;
}

std::string joined(const Lines& parts, const std::string& joint) {
  std::string text = parts[0];
  for (std::size_t i = 1; i < parts.size(); ++i) text += joint + parts[i];
  return text;
}

Lines rowsOf(const Setup& setup, const Signs& signs, const Form& form) {
  Lines rows;
  for (int row = 0; row < setup.board.rows; ++row) {
    rows.push_back(form.rowOpen + joined(cellsOf(setup, row, signs), form.betweenCells) +
                   form.rowClose);
  }
  return rows;
}

std::string written(const Setup& setup, const Signs& signs, const Form& form) {
  return form.open + joined(rowsOf(setup, signs, form), form.betweenRows) + form.close;
}

Lines markdown(const Setup& setup, const Signs& signs) {
  Lines lines = rowsOf(setup, signs, {"", "| ", " | ", " |"});
  lines.insert(lines.begin() + 1, '|' + joined(Lines(setup.board.columns, ":-:"), "|") + '|');
  return lines;
}

// With a border, ranks and files. All its lines are equally long.
Lines drawn(const Setup& setup, const Signs& signs, bool boxDrawing) {
  const std::string bar = boxDrawing ? "│" : "|";
  const std::string cross = boxDrawing ? "┼" : "+";
  const std::string rule =
      "  " + cross + joined(Lines(setup.board.columns, boxDrawing ? "───" : "---"), cross) + cross;
  Lines lines{rule};
  int rank = setup.board.rows;
  for (const auto& row : rowsOf(setup, signs, {"", bar + ' ', ' ' + bar + ' ', ' ' + bar})) {
    lines.insert(lines.end(), {std::to_string(rank--) + ' ' + row, rule});
  }
  lines.emplace_back("   ");
  for (int column = 0; column < setup.board.columns; ++column) {
    lines.back() += {' ', static_cast<char>('a' + column), ' ', ' '};
  }
  return lines;
}

std::string beside(Lines left, const Lines& right, const std::string& gutter,
                   const std::string& middle) {
  for (std::size_t i = 0; i < left.size(); ++i) {
    left[i] += (i == left.size() / 2 ? middle : gutter) + right[i];
  }
  return joined(left, "\n");
}

// From 2×2 to 8×8, with both colours and an empty square. One in eight is the standard puzzle.
Setup randomSetup(Random& random) {
  if (random.below(8) == 0)
    return {standard::board, randomPosition(random, standard::board, 12, 12)};
  Board board{2 + static_cast<int>(random.below(7)), 2 + static_cast<int>(random.below(7)), {}};
  const bool holes = random.below(2) == 0;
  for (int row = 0; row < board.rows; ++row) {
    for (int column = 0; column < board.columns; ++column) {
      if (!holes || board.squares.size() < 3 || random.below(5) > 0) {
        board.squares.add(squareAt(row, column));
      }
    }
  }
  const auto some = [&] {
    return 1 + static_cast<int>(random.below((board.squares.size() - 1) / 2));
  };
  const int white = some();
  return {board, randomPosition(random, board, white, some())};
}

std::string shown(const Setup& setup) {
  return writePosition(setup.board, setup.position) +
         (setup.goal ? " to " + writePosition(setup.board, *setup.goal) : "");
}

// Whether blanks can stand for a board's empty squares: none could be a margin, since no row begins
// or ends with one, and the spacing shows, since some row has two signs side by side.
bool leavesNoDoubt(const Setup& setup) {
  const std::string text = '/' + writePosition(setup.board, setup.position) + '/';
  const auto isSign = [](char c) { return c != '*' && c != '/'; };
  return !contains(text, "/*") && !contains(text, "*/") &&
         std::adjacent_find(text.begin(), text.end(),
                            [&](char a, char b) { return isSign(a) && isSign(b); }) != text.end();
}

// Returns the codes of the warnings.
Lines requireReadsAs(const std::string& text, const Setup& setup) {
  CAPTURE(text);
  Warnings warnings;
  const Expected<Setup> read = readPosition(text, warnings);
  REQUIRE((read ? shown(*read) : read.error().text()) == shown(setup));
  Lines codes;
  for (const Message& warning : warnings) codes.emplace_back(warning.code());
  return codes;
}

void requireStreamReadsAs(const std::string& text, const Setup& setup) {
  CAPTURE(text);
  PositionReader reader(PositionReader::Holds::Many);
  reader.input().feed(text);
  reader.input().finish();
  Warnings warnings;
  const std::optional<Setup> read = reader.next(warnings);
  REQUIRE((read ? shown(*read) : reader.error()->text()) == shown(setup));
  REQUIRE_FALSE(reader.next(warnings));
  REQUIRE_FALSE(reader.error());
}

template <class Array>
const auto& anyOf(const Array& array, Random& random) {
  return array[random.below(array.size())];
}

constexpr int rounds = 300;

}  // namespace

TEST_CASE("notation: a board with a sign for its empty squares is read back from every form") {
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    const Setup setup = randomSetup(random);
    const Signs& signs = anyOf(markedAlphabets, random);
    Lines texts{joined(markdown(setup, signs), "\n"),
                joined(drawn(setup, signs, round % 2 == 0), "\n")};
    for (const Form& form : exactForms) texts.push_back(written(setup, signs, form));
    for (const Form& form : looseForms) texts.push_back(written(setup, signs, form));
    for (const std::string& text : texts) {
      CAPTURE(text);
      Lines warnings = requireReadsAs(text, setup);
      std::erase(warnings, "dashes-as-row");
      CAPTURE(warnings);
      REQUIRE(warnings.empty());
      requireStreamReadsAs(text, setup);
    }
  }
}

TEST_CASE("notation: a blank cell is an empty square in every form that shows its cells") {
  Random random(2);
  for (int round = 0; round < rounds; ++round) {
    const Setup setup = randomSetup(random);
    const Signs& signs = anyOf(blankAlphabets, random);
    Lines texts{joined(markdown(setup, signs), "\n"),
                joined(drawn(setup, signs, round % 2 == 0), "\n"),
                written(setup, {signs.white, signs.black, "", signs.hole}, exactForms[round % 4])};
    for (const Form& form : exactForms) texts.push_back(written(setup, signs, form));
    // In "1 / 0", the spaces belong to the slash.
    if (setup.board.rows == 2 && texts.back().find(" / ") != std::string::npos) texts.pop_back();
    for (const std::string& text : texts) {
      requireReadsAs(text, setup);
      requireStreamReadsAs(text, setup);
    }
  }
}

TEST_CASE("notation: the commonest forms are read with no warning") {
  for (const char* text :
       {"10110/01*11/10111/01001/00000", "10110/01 11/10111/01001/00000",
        " 10110 / 01.11 / 10111 / 01001 / 00000", "nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w - - 0 1",
        "\n  10110\n  01 11\n  10111\n  01001\n  00000\n ",
        "1,0,1,1,0\r\n0,1,,1,1\r\n1,0,1,1,1\r\n0,1,0,0,1\r\n0,0,0,0,0\r\n"}) {
    REQUIRE(requireReadsAs(text, {standard::board, puzzleOf(sample).start}).empty());
  }
  for (const char* text :
       {"1xxx/***0/10*x/**xx", "nxxx/3N/nN1x/2xx", "1 x x x\n. . . 0\n1 0 . x\n. . x x\n"}) {
    const Puzzle puzzle = puzzleOf("1xxx/***0/10*x/**xx");
    REQUIRE(requireReadsAs(text, {puzzle.board, puzzle.start}).empty());
  }
}

TEST_CASE("notation: plain spaces give the board, or a message") {
  Random random(3);
  int othersWithoutDoubt = 0;
  for (int round = 0; round < 10 * rounds; ++round) {
    const Setup setup = randomSetup(random);
    Lines rows = rowsOf(setup, blankAlphabets[0], looseForms[round % 2]);
    const bool stripped = round % 4 >= 2;
    const std::size_t width = rows[0].size();
    for (std::string& row : rows) row.resize(stripped ? row.find_last_not_of(' ') + 1 : width);
    // No trace is left of a last column that was stripped whole, and "1 0" is three squares.
    const auto whole = [&](const std::string& row) { return row.size() == width; };
    if (std::none_of(rows.begin(), rows.end(), whole) || (round % 2 == 1 && width == 3)) continue;

    const std::string text = joined(rows, "\n") + '\n';
    CAPTURE(text);
    Warnings warnings;
    const Expected<Setup> read = readPosition(text, warnings);
    if (read && warnings.empty()) REQUIRE(shown(*read) == shown(setup));
    if (standard::fits(setup.board, setup.position)) {
      requireReadsAs(text, setup);
    } else if (round % 2 == 0 && leavesNoDoubt(setup)) {
      requireReadsAs(text, setup);
      ++othersWithoutDoubt;
    }
  }
  REQUIRE(othersWithoutDoubt > rounds / 10);
}

TEST_CASE("notation: a program's 2 or -1 is the empty square of the standard puzzle") {
  Random random(4);
  for (int round = 0; round < rounds; ++round) {
    const Setup setup{standard::board, randomPosition(random, standard::board, 12, 12)};
    for (const Form& form :
         {Form{"int a[5][5] = {", "{", ", ", "}", ",\n ", "};"}, Form{"[", "[", ",", "]", ",", "]"},
          Form{"np.array([", "[", ", ", "]", ",\n    ", "])"},
          Form{"[", "[ ", "  ", "]", "\n ", "]"}, Form{"{\n", "  ", ", ", ",", "\n", "\n}"},
          Form{"(", "(", ", ", ")", ", ", ")"}, Form{"[", "", " ", "", "; ", "]"}, looseForms[1]}) {
      const Signs signs{"0", "1", round % 2 == 0 ? "2" : "-1"};
      REQUIRE(requireReadsAs(written(setup, signs, form), setup).empty());
    }
  }
}

TEST_CASE("notation: a start and a goal in one text are read as such, with a warning") {
  Random random(5);
  for (int round = 0; round < rounds; ++round) {
    Setup start = randomSetup(random);
    const Setup goal{start.board, randomPosition(random, start.board, start.position.white.size(),
                                                 start.position.black.size())};
    start.goal = goal.position;
    const Signs& signs = anyOf(markedAlphabets, random);
    const Form& plain = looseForms[round % 4];
    const Lines left = rowsOf(start, signs, plain);
    const Lines right = rowsOf(goal, signs, plain);
    const auto both = [&](const Form& form, const std::string& between) {
      return written(start, signs, form) + between + written(goal, signs, form);
    };
    const Lines leftGrid = drawn(start, blankAlphabets[1], false);
    const Lines rightGrid = drawn(goal, blankAlphabets[1], false);
    for (const std::string& text : {
             beside(left, right, "      ", "      "),
             beside(left, right, "      ", "  ->  "),
             beside(left, right, " → ", " → "),
             beside(leftGrid, rightGrid, "    ", "    "),
             joined(leftGrid, "\n") + "\n\n" + joined(rightGrid, "\n"),
             joined(markdown(start, signs), "\n") + "\n\n" + joined(markdown(goal, signs), "\n"),
             both(plain, "\n\n"),
             both(plain, "\n↓\n"),
             "Start\n" + both(plain, "\n\nGoal:\n"),
             both(anyOf(exactForms, random), "\n\n"),
             both(exactForms.back(), "\n"),
             both(exactForms.back(), " "),
             both(exactForms.back(), " => "),
         }) {
      CAPTURE(text);
      const Lines warnings = requireReadsAs(text, start);
      REQUIRE(std::count(warnings.begin(), warnings.end(), "start-and-goal") == 1);
    }
  }
}

}  // namespace knights::test
