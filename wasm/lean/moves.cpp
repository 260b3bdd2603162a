// The lean module is linked with these in place of move_reader.cpp and replay.cpp. It reads legal
// moves as the product writes them, and the full module reads all else.
#include "../request.hpp"
#include "knights/notation/move_reader.hpp"
#include "knights/notation/writer.hpp"
#include "knights/solver/replay.hpp"

namespace knights {
namespace {

bool isBetweenMoves(char c) { return c == ' ' || c == ',' || c == '\n' || c == '\t'; }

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
  MoveList list;
  while (!text.empty()) {
    if (!isBetweenMoves(text.front())) {
      const std::optional<Square> from = takeSquare(text, board);
      if (!from || !text.starts_with('-')) return wasm::needsFullModule();
      text.remove_prefix(1);
      const std::optional<Square> to = takeSquare(text, board);
      if (!to || !(text.empty() || isBetweenMoves(text.front()))) return wasm::needsFullModule();
      list.moves.push_back({{*from, *to}});
    }
    if (!text.empty()) text.remove_prefix(1);
  }
  return list;
}

Replay replay(const Puzzle& puzzle, const MoveList& list) {
  Replay game{.position = puzzle.start};
  for (const WrittenMove& written : list.moves) {
    const Move move{written.squares[0], written.squares[1]};
    const SquareSet knights = game.position.knights();
    if (!knights.has(move.from) || !(puzzle.board.jumpsFrom(move.from) - knights).has(move.to)) {
      game.fault = wasm::needsFullModule();
      break;
    }
    game.moves.push_back({move, writeMove(puzzle.board, move)});
    game.position = game.position.after(move);
    ++game.length;
  }
  return game;
}

std::string writeRoute(const Board& board, const Position& /*position*/, Move move) {
  return writeMove(board, move);
}

std::vector<std::string> writeRoutes(const Puzzle& puzzle, std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(writeMove(puzzle.board, move));
  return texts;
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
