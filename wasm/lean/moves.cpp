// The lean module is linked with these in place of move_reader.cpp. It reads legal moves as the
// product writes them, and the full module reads all else.
#include "../request.hpp"
#include "knights/notation/move_reader.hpp"
#include "knights/notation/writer.hpp"

namespace knights {
namespace {

// Takes a square's name from the front of `text`, if one is there.
std::optional<Square> takeSquare(std::string_view& text, const Board& board) {
  for (const Square square : board.squares) {
    if (!text.starts_with(writeSquare(board, square))) continue;
    text.remove_prefix(2);
    return square;
  }
  return std::nullopt;
}

}  // namespace

Expected<MoveList> readMoveList(std::string_view text, const Board& board) {
  constexpr std::string_view between = " ,\n\t";
  MoveList list;
  Place place{1, 1};
  for (bool joined = false; !text.empty();) {
    if (!joined && between.find(text.front()) != std::string_view::npos) {
      place = text.front() == '\n' ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
      text.remove_prefix(1);
      continue;
    }
    const std::optional<Square> square = takeSquare(text, board);
    if (!square) return wasm::needsFullModule();
    if (!joined) list.moves.emplace_back().place = place;
    std::vector<Square>& squares = list.moves.back().squares;
    squares.push_back(*square);
    joined = text.size() > 1 && text.front() == '-';
    const bool ends = text.empty() || between.find(text.front()) != std::string_view::npos;
    if (!joined && (!ends || squares.size() < 2)) return wasm::needsFullModule();
    if (joined) text.remove_prefix(1);
    place.column += joined ? 3 : 2;
  }
  return list;
}

std::optional<Message> jumpFault(const Board& board, const Position& position, Move jump,
                                 const WrittenMove& /*written*/, std::size_t /*number*/) {
  const SquareSet knights = position.knights();
  if (knights.has(jump.from) && (board.jumpsFrom(jump.from) - knights).has(jump.to)) return {};
  return wasm::needsFullModule();
}

Expected<std::vector<Move>> readArrows(std::string_view text, const Board& /*board*/) {
  if (text.empty()) return std::vector<Move>();
  return wasm::needsFullModule();
}

Expected<std::vector<Label>> readLabels(std::string_view text, const Board& /*board*/) {
  if (text.empty()) return std::vector<Label>();
  return wasm::needsFullModule();
}

}  // namespace knights
