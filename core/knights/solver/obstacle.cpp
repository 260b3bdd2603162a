#include "knights/solver/obstacle.hpp"

#include "knights/board/knight_distances.hpp"
#include "knights/notation/writer.hpp"
#include "knights/search/phrases.hpp"

namespace knights {
namespace {

// A knight never leaves its connected part of the board, so no part may have one too many.
std::optional<Message> findCutOff(const Board& board, SquareSet knights, SquareSet homes,
                                  const Phrase& phrase) {
  for (SquareSet unchecked = knights - homes; !unchecked.empty();) {
    const Square knight = unchecked.first();
    const SquareSet part = KnightDistances(board, knight).reachable();
    const int present = (knights & part).size();
    const int wanted = (homes & part).size();
    if (present > wanted) return Message(phrase, {writeSquare(board, knight), present, wanted});
    unchecked = unchecked - part;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> findObstacle(const Puzzle& puzzle) {
  const auto& [board, start, goal] = puzzle;
  if (start == goal) return std::nullopt;
  if (LegalMoves(board, start).done()) return Message(phrase::noLegalMove);
  if (auto white = findCutOff(board, start.white, goal.white, phrase::whiteCutOff)) return white;
  return findCutOff(board, start.black, goal.black, phrase::blackCutOff);
}

}  // namespace knights
