#include "knights/notation/move_reader.hpp"

#include <algorithm>
#include <optional>

#include "knights/notation/line_reader.hpp"
#include "knights/notation/phrases.hpp"

namespace knights {
namespace {

bool isMoveNumber(std::string_view word) {
  return word.ends_with('.') && word.find_first_not_of("0123456789") == word.size() - 1;
}

bool isSquareName(std::string_view name) {
  const int file = name[0] | ' ';  // in lower case
  return file >= 'a' && file <= 'z' && name[1] >= '0' && name[1] <= '9';
}

std::optional<Square> squareNamed(std::string_view name, const Board& board) {
  const int column = (name[0] | ' ') - 'a';
  const int row = board.rows - (name[1] - '0');
  if (column >= board.columns || row < 0 || row >= board.rows) return std::nullopt;
  const Square square = squareAt(row, column);
  return board.squares.has(square) ? std::optional(square) : std::nullopt;
}

Expected<Move> readMove(std::string_view word, Place place, std::size_t number, const Board& board,
                        const Position& position) {
  const bool shaped = word.size() == 4 || (word.size() == 5 && word[2] == '-');
  if (!shaped || !isSquareName(word) || !isSquareName(word.substr(word.size() - 2))) {
    return Message(place, phrase::badMove, {number});
  }
  const auto fault = [&](const Phrase& phrase) { return Message(place, phrase, {number, word}); };
  const std::optional<Square> from = squareNamed(word, board);
  const std::optional<Square> to = squareNamed(word.substr(word.size() - 2), board);
  if (!from || !to || !board.jumpsFrom(*from).has(*to)) return fault(phrase::notAJump);
  if (!position.knights().has(*from)) return fault(phrase::noKnight);
  if (position.knights().has(*to)) return fault(phrase::squareTaken);
  return Move{*from, *to};
}

Message aboutMoves(Message message) {
  message.setSource("moves");
  return message;
}

}  // namespace

Expected<std::vector<Move>> readMoves(std::string_view text, const Board& board,
                                      Position position) {
  LineReader lines;
  lines.feed(text);
  lines.finish();

  std::vector<Move> moves;
  while (const std::optional<Line> line = lines.next()) {
    for (std::size_t start = 0, end = 0; start < line->text.size(); start = end + 1) {
      end = std::min(line->text.find_first_of(" \t,;+", start), line->text.size());
      const std::string_view word = line->text.substr(start, end - start);
      if (word.empty() || isMoveNumber(word)) continue;

      const Place place{line->number, static_cast<int>(start) + 1};
      const Expected<Move> move = readMove(word, place, moves.size() + 1, board, position);
      if (!move) return aboutMoves(move.error());
      moves.push_back(*move);
      position = position.after(*move);
    }
  }
  if (lines.error()) return aboutMoves(*lines.error());
  return moves;
}

}  // namespace knights
