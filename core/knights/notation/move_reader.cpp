#include "knights/notation/move_reader.hpp"

#include <algorithm>

#include "knights/model/formation.hpp"
#include "knights/model/writer.hpp"
#include "knights/notation/characters.hpp"
#include "knights/notation/phrases.hpp"
#include "knights/notation/text_cursor.hpp"

namespace knights {
namespace {

constexpr std::string_view spaces = " \t\n";
constexpr std::string_view joints = "-=>\x14";  // with plain::arrow
constexpr std::string_view pieceSigns =
    "KQRBNkqrbn\x10\x11\xf0\xf1\xf2\xf3\xf6\xf7\xf8\xf9";  // with their glyphs
// What may stand between moves: punctuation, a list's brackets and bullets, and "!?".
constexpr std::string_view separators = " \t\n,;+.|\"'`[]()*!?-=>\x14\x16";

Square squareNamed(std::string_view name, const Board& board) {
  const int column = name[0] - 'a';
  const int row = board.rows - (name[1] - '0');
  if (column >= board.columns || row < 0 || row >= board.rows) return offBoard;
  return board.squares.has(squareAt(row, column)) ? squareAt(row, column) : offBoard;
}

Message fault(std::string_view source, Place place, const Phrase& phrase,
              std::initializer_list<Message::Value> values = {}) {
  Message message(place, phrase, values);
  message.setSource(source);
  return message;
}

// What joins two squares: "-", " -> ", "x", " to ", a space or nothing.
std::string takeJoint(TextCursor& cursor) {
  std::string joint = cursor.takeAll(" \t");
  joint += cursor.takeAll(joints);
  if (!cursor.atSquareName()) joint += cursor.takeAll("xto");
  return joint += cursor.takeAll(" \t");
}

// Takes a jump or a run, and adds the place of each square to `places`. A run has one joint
// throughout, so "e5-c4 -> d3-e5" is two moves.
std::optional<WrittenMove> takeMove(TextCursor& cursor, const Board& board,
                                    std::vector<Place>& places) {
  WrittenMove move{.place = cursor.place()};
  TextCursor ahead = cursor;
  if (!ahead.atSquareName()) ahead.take(pieceSigns);
  TextCursor end = ahead;
  for (std::string runJoint; ahead.atSquareName();) {
    places.push_back(ahead.place());
    const std::string name = ahead.takeSquareName();
    move.text.append(move.text.empty() ? "" : "-") += name;
    move.squares.push_back(squareNamed(name, board));
    end = ahead;
    const std::string joint = takeJoint(ahead);
    if (move.squares.size() == 1) {
      runJoint = joint;
    } else if (joint != runJoint || (!joint.empty() && hasOnly(joint, spaces))) {
      break;
    }
  }
  if (move.squares.size() < 2 || isLetter(end.current()) || isDigit(end.current())) {
    return std::nullopt;
  }
  cursor = end;
  return move;
}

// "3." or "3)", or a bare 3 before the third move.
bool takeMoveNumber(TextCursor& cursor, std::size_t number) {
  TextCursor ahead = cursor;
  const std::string digits = ahead.takeAll("0123456789");
  if (digits.empty() || !(ahead.take(".):") || digits == std::to_string(number))) return false;
  cursor = ahead;
  return true;
}

// Words up to a colon, such as the command's "7 moves:", or its "0 moves".
bool takeHeading(TextCursor& cursor) {
  std::string words;
  TextCursor ahead = cursor;
  for (; !ahead.atEnd() && !isOneOf(ahead.current(), ":{\n"); ahead.advance()) {
    if (ahead.atSquareName()) return false;
    words += ahead.current();
  }
  if (!ahead.take(":") && trimmed(words) != "0 moves") return false;
  cursor = ahead;
  return true;
}

Expected<std::vector<Move>> arrowsAt(TextCursor cursor, const Board& board,
                                     std::string_view source) {
  std::vector<Move> arrows;
  for (cursor.takeAll(separators); !cursor.atEnd(); cursor.takeAll(separators)) {
    std::vector<Place> places;
    const Place place = cursor.place();
    const std::optional<WrittenMove> path = takeMove(cursor, board, places);
    for (std::size_t i = 0; path && i < path->squares.size(); ++i) {
      if (path->squares[i] == offBoard) {
        return fault(source, places[i], phrase::noSuchSquare, {path->text.substr(3 * i, 2)});
      }
      if (i > 0) arrows.push_back({path->squares[i - 1], path->squares[i]});
      if (i > 0 && arrows.back().from == arrows.back().to) {
        return fault(source, place, phrase::badArrow, {arrows.size()});
      }
    }
    if (!path) return fault(source, place, phrase::badArrow, {arrows.size() + 1});
  }
  return arrows;
}

// A label ends at a space, or at a comma or semicolon that no more of its text follows.
bool endsLabel(TextCursor cursor) {
  if (cursor.take(",;") && !cursor.takeSquareName().empty()) return cursor.current() == ':';
  return cursor.atEnd() || isOneOf(cursor.current(), spaces);
}

Expected<std::vector<Label>> labelsAt(TextCursor cursor, const Board& board,
                                      std::string_view source) {
  constexpr std::string_view between = " \t\n,;";
  std::vector<Label> labels;
  for (cursor.takeAll(between); !cursor.atEnd(); cursor.takeAll(between)) {
    const Place place = cursor.place();
    const std::string name = cursor.takeSquareName();
    Label label;
    int length = 0;
    if (!name.empty() && cursor.take(":")) {
      for (; !endsLabel(cursor); cursor.advance(), ++length) label.text += cursor.bytes();
    }
    if (length == 0 || length > Label::longest) {
      return fault(source, place, phrase::badLabel, {labels.size() + 1, Label::longest});
    }
    label.square = squareNamed(name, board);
    if (label.square == offBoard) return fault(source, place, phrase::noSuchSquare, {name});
    labels.push_back(std::move(label));
  }
  return labels;
}

// Each of these reads what a command in a comment draws, and gives it in canonical notation.

Expected<std::string> drawnArrows(TextCursor cursor, const Board& board) {
  const auto arrows = arrowsAt(cursor, board, "moves");
  if (!arrows) return arrows.error();
  std::string text;
  for (const Move arrow : *arrows) text += ' ' + writeMove(board, arrow);
  return text;
}

Expected<std::string> drawnLabels(TextCursor cursor, const Board& board) {
  const auto labels = labelsAt(cursor, board, "moves");
  if (!labels) return labels.error();
  std::string text;
  for (const Label& label : *labels)
    text += ' ' + writeSquare(board, label.square) + ':' + label.text;
  return text;
}

Expected<std::string> drawnSquares(TextCursor cursor, const Board& board) {
  std::string text;
  for (cursor.takeAll(separators); !cursor.atEnd(); cursor.takeAll(separators)) {
    const TextCursor start = cursor;
    const std::string name = cursor.takeSquareName();
    if (name.empty() || squareNamed(name, board) == offBoard) {
      return fault("moves", start.place(), phrase::noSuchSquare,
                   {name.empty() ? inQuotes(start.bytes()) : name});
    }
    text += ' ' + name;
  }
  return text;
}

// Takes the text before the first of `ends`, or all that is left. "\}" is a brace, and ends
// nothing.
std::string takeUntil(TextCursor& cursor, std::string_view ends) {
  std::string text;
  for (; !cursor.atEnd(); cursor.advance()) {
    if (cursor.current() == '}' && text.ends_with('\\')) {
      text.pop_back();
    } else if (isOneOf(cursor.current(), ends)) {
      break;
    }
    text += cursor.bytes();
  }
  return text;
}

// Takes a command such as "[%arrows a1b3]", and gives it in canonical notation. Any other bracket
// is only text.
Expected<std::string> takeBracket(TextCursor& cursor, const Board& board) {
  const std::string bracket(cursor.bytes());
  cursor.advance();
  TextCursor ahead = cursor;
  const std::string name = takeUntil(ahead, " \t\n]}");
  const auto read = name == "%arrows"      ? drawnArrows
                    : name == "%labels"    ? drawnLabels
                    : name == "%highlight" ? drawnSquares
                                           : nullptr;
  if (read == nullptr) return bracket;
  const Place place = ahead.place();
  const std::string text = takeUntil(ahead, "]}");
  if (!ahead.take("]")) return bracket;
  const Expected<std::string> drawn = read(TextCursor(text, place), board);
  if (!drawn) return drawn.error();
  cursor = ahead;
  return '[' + name + *drawn + ']';
}

// Appends the text in the braces that open here.
std::optional<Message> takeComment(TextCursor& cursor, const Board& board, std::string& comment) {
  const Place place = cursor.place();
  cursor.advance();
  std::string text = takeUntil(cursor, "[}");
  while (cursor.current() == '[') {
    const Expected<std::string> bracket = takeBracket(cursor, board);
    if (!bracket) return bracket.error();
    text += *bracket + takeUntil(cursor, "[}");
  }
  if (!cursor.take("}")) return fault("moves", place, phrase::openComment);
  comment = std::string(trimmed(comment.append(" ").append(trimmed(text, " \t\r\n"))));
  return std::nullopt;
}

// The command's --json line is in braces, but is no comment.
std::string_view withoutJson(std::string_view text) {
  constexpr std::string_view key = "\"moves\":";
  const std::size_t at = text.find(key);
  if (!text.starts_with("{\"") || at == nowhere) return text;
  text.remove_prefix(at + key.size());
  return text.substr(0, text.find(']'));
}

}  // namespace

Expected<MoveList> readMoveList(std::string_view text, const Board& board) {
  MoveList list;
  std::vector<Place> places;
  TextCursor cursor(withoutJson(text));
  for (cursor.takeAll(separators); !cursor.atEnd(); cursor.takeAll(separators)) {
    const Place place = cursor.place();
    const std::size_t number = list.moves.size() + 1;
    if (cursor.current() == '{') {
      std::string& comment = number == 1 ? list.comment : list.moves.back().comment;
      if (const auto error = takeComment(cursor, board, comment)) return *error;
    } else if (std::optional<WrittenMove> move = takeMove(cursor, board, places)) {
      list.moves.push_back(std::move(*move));
    } else if (!(number == 1 && takeHeading(cursor)) && !takeMoveNumber(cursor, number)) {
      return fault("moves", place, phrase::badMove, {number});
    }
  }
  return list;
}

std::optional<Message> jumpFault(const Board& board, const Position& position, Move jump,
                                 const WrittenMove& written, std::size_t number) {
  const Phrase* phrase = nullptr;
  const auto reaches = [&](SquareSet open) {
    const Piece piece = board.pieces.pieceOf(position.kindOn(jump.from));
    return attacksFrom(piece, SquareSet::of(jump.from), open).has(jump.to);
  };
  const bool onBoard = jump.from != offBoard && jump.to != offBoard;
  const bool occupied = onBoard && position.occupied().has(jump.from);
  if (!onBoard || ((occupied || board.pieces.uniform()) && !reaches(board.squares))) {
    phrase = board.pieces.twoColoursOfKnight() ? &phrase::notAJump : &phrase::notAMove;
  } else if (!occupied) {
    phrase = &phrase::noKnight;
  } else if (position.occupied().has(jump.to)) {
    phrase = &phrase::squareTaken;
  } else if (!reaches(board.emptyIn(position))) {
    phrase = &phrase::pathBlocked;
  } else if (!board.pieces.mayAttack && Formation(board, position.after(jump)).attack()) {
    phrase = &phrase::moveAttacks;
  } else {
    return std::nullopt;
  }
  return fault("moves", written.place, *phrase, {number, written.text});
}

Expected<std::vector<Move>> readArrows(std::string_view text, const Board& board) {
  return arrowsAt(TextCursor(text), board, "arrows");
}

Expected<std::vector<Label>> readLabels(std::string_view text, const Board& board) {
  return labelsAt(TextCursor(text), board, "labels");
}

}  // namespace knights
