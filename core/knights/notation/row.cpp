#include "knights/notation/row.hpp"

#include <algorithm>
#include <string_view>

#include "knights/notation/phrases.hpp"

namespace knights {
namespace {

enum class Kind : std::uint8_t { Stray, Square, Mark, Fen, Space, Delimiter, Wrapper };

constexpr std::array<Kind, 128> kinds = [] {
  std::array<Kind, 128> table{};
  const auto set = [&](std::string_view characters, Kind kind) {
    for (const char c : characters) table[static_cast<unsigned char>(c)] = kind;
  };
  set("01xX", Kind::Square);
  set("*._", Kind::Mark);
  set("Nn2345678", Kind::Fen);
  set(" ", Kind::Space);
  set("\t,;|", Kind::Delimiter);
  set("\"'`[]{}()\\", Kind::Wrapper);  // from CSV, source code and Markdown; they take no room
  return table;
}();

Kind kindOf(char c) { return kinds[static_cast<unsigned char>(c)]; }
bool isSymbol(Kind kind) { return kind == Kind::Square || kind == Kind::Mark || kind == Kind::Fen; }

constexpr unsigned bitOf(Kind kind) { return 1U << static_cast<unsigned>(kind); }

std::uint16_t columnIn(const Line& line, const char& c) {
  return static_cast<std::uint16_t>(&c - line.text.data() + 1);
}

void noteStray(const Line& line, std::string_view text, Row& row) {
  const char& c = *std::find_if(text.begin(), text.end(),
                                [](char other) { return kindOf(other) == Kind::Stray; });
  row.strayColumn = columnIn(line, c);
  row.stray = c == plain::foreign ? line.firstForeign : static_cast<unsigned char>(c);
}

// Reads `text`, which is part of `line`, measuring offsets in fields or else in characters.
// Returns whether a delimiter stood between two symbols.
bool scan(const Line& line, std::string_view text, bool inFields, Row& row) {
  const int perField = inFields ? 1 : 0;
  const int perCharacter = 1 - perField;
  int count = 0;
  int offset = 0;
  int extent = 0;
  unsigned kindsSeen = 0;
  int symbolsBeforeDelimiter = 0;
  for (const char& c : text) {
    const Kind kind = kindOf(c);
    kindsSeen |= bitOf(kind);
    if (isSymbol(kind)) {
      offset = std::max(offset, extent);  // a second symbol in one field is a square of its own
      if (count < maxSide)
        row.symbols[count] = {c, static_cast<std::uint16_t>(offset), columnIn(line, c)};
      ++count;
      extent = offset + 1;
      offset += perCharacter;
    } else if (kind == Kind::Delimiter) {
      if (symbolsBeforeDelimiter == 0) symbolsBeforeDelimiter = count;
      offset += c == '\t' ? 1 : perField;
    } else if (kind == Kind::Space) {
      offset += perCharacter;
    }
  }
  row.line = line.number;
  row.count = count;
  row.length = offset + perField;
  row.marked = (kindsSeen & bitOf(Kind::Mark)) != 0;
  row.fen = (kindsSeen & bitOf(Kind::Fen)) != 0;
  if ((kindsSeen & bitOf(Kind::Stray)) != 0) noteStray(line, text, row);
  return symbolsBeforeDelimiter > 0 && symbolsBeforeDelimiter < count;
}

void appendRow(const Line& line, std::string_view text, std::vector<Row>& rows) {
  Row& row = rows.emplace_back();
  if (!scan(line, text, false, row)) return;
  // Fields hold a square each. In "01<tab>11" an editor has made a tab of the space.
  const auto adjacent = [](char a, char b) { return isSymbol(kindOf(a)) && isSymbol(kindOf(b)); };
  if (std::adjacent_find(text.begin(), text.end(), adjacent) == text.end())
    scan(line, text, true, row);
}

// Without the "> " of a quotation in mail or chat.
std::string_view unquoted(std::string_view text) {
  while (text.starts_with('>')) text.remove_prefix(text.starts_with("> ") ? 2 : 1);
  return text;
}

// Without FEN's further fields, as in " w - - 0 1".
std::string_view withoutFenFields(std::string_view text) {
  if (text.find_first_of("Nn") == std::string_view::npos) return text;
  const std::size_t side = text.find_first_of("wb");
  const bool field = side != std::string_view::npos && side > text.rfind('/') &&
                     text[side - 1] == ' ' && (side + 1 == text.size() || text[side + 1] == ' ');
  return field ? text.substr(0, side - 1) : text;
}

// Whether every `mark` stands `offset` characters into a `joint`. The spaces of a joint such as
// " / " are then not squares.
bool joinsThroughout(std::string_view text, char mark, std::string_view joint, std::size_t offset) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == mark && (at < offset || !text.substr(at - offset).starts_with(joint)))
      return false;
  }
  return true;
}

// Whole rows may stand in a list, as in ["10110", "01*11", …], or with spaces between them if those
// cannot be squares. Returns what joins them, or nothing if the line is no such list.
std::string_view jointInList(std::string_view text, bool marked) {
  constexpr std::ptrdiff_t narrowest = 3;
  std::size_t at = text.find_first_of(",;\t|");
  if (at == std::string_view::npos && marked) at = text.find(' ', text.find_first_not_of(' '));
  if (at == std::string_view::npos) return {};
  const auto symbols =
      std::count_if(text.data(), text.data() + at, [](char c) { return isSymbol(kindOf(c)); });
  if (symbols < narrowest) return {};
  const std::string_view padded = text.substr(at, 2);
  return padded.ends_with(' ') && joinsThroughout(text, text[at], padded, 0) ? padded
                                                                             : text.substr(at, 1);
}

void appendJoinedRows(const Line& line, std::string_view text, std::string_view joint,
                      std::vector<Row>& rows) {
  while (kindOf(text.back()) == Kind::Wrapper)
    text.remove_suffix(1);  // so that a last joint ends it
  for (int count = 0; count <= maxSide && !text.empty(); ++count) {
    const std::size_t end = std::min(text.find(joint), text.size());
    appendRow(line, text.substr(0, end), rows);
    text.remove_prefix(std::min(end + joint.size(), text.size()));
  }
}

}  // namespace

std::optional<Message> Row::strayError() const {
  if (strayColumn == 0) return std::nullopt;
  return Message({line, strayColumn}, phrase::strayCharacter, {describeCharacter(stray)});
}

void appendRows(const Line& line, std::vector<Row>& rows) {
  const std::string_view text = unquoted(line.text);
  if (std::any_of(text.begin(), text.end(), [](char c) { return c == '/'; })) {
    const std::string_view board = withoutFenFields(text);
    return appendJoinedRows(line, board, joinsThroughout(board, '/', " / ", 1) ? " / " : "/", rows);
  }
  appendRow(line, text, rows);
  if (rows.back().count <= maxSide) return;
  if (const std::string_view joint = jointInList(text, rows.back().marked); !joint.empty()) {
    rows.pop_back();
    appendJoinedRows(line, text.substr(text.find_first_not_of(' ')), joint, rows);
  }
}

bool isDecoration(const Line& line) {
  std::string_view text = unquoted(line.text);
  text.remove_prefix(std::min(text.find_first_not_of(" \t\""), text.size()));
  if (text.starts_with("```") || text.starts_with("~~~")) {
    return text.find_first_of("01") == std::string_view::npos;
  }
  const auto dashes =
      std::count_if(text.begin(), text.end(), [](char c) { return c == '-' || c == '='; });
  return dashes >= 3 && text.find_first_not_of("-=+|: \t") == std::string_view::npos;
}

bool isProse(const Line& line) {
  // Letters that people type for knights make a row with a mistake, not a word.
  if (line.text.find_first_not_of("01*oOlIbBwW/ ") == std::string_view::npos) return false;
  int strays = 0;
  int visible = 0;
  for (const char c : unquoted(line.text)) {
    strays += kindOf(c) == Kind::Stray && c != '/' && c != '9' ? 1 : 0;
    visible += c != ' ' ? 1 : 0;
  }
  return (strays >= 2 || strays == visible) && strays > 0 && 4 * strays >= visible;
}

}  // namespace knights
