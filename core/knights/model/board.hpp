#pragma once

#include <array>

#include "knights/model/piece.hpp"
#include "knights/model/position.hpp"

namespace knights {

// What the kinds of a puzzle's pieces are. By default, they are white and black knights.
struct PieceSet {
  // Of each kind: the number that it is written as or, if `lettered`, its Piece.
  std::array<std::uint8_t, gridSize> labels{0, 1};
  PieceKind kinds = 2;
  bool lettered = false;        // chess pieces, with a white and a black kind for each Piece
  Piece piece = Piece::Knight;  // how all of them move, unless they are lettered
  bool mayAttack = true;        // if not, no piece may ever attack one of the other colour

  [[nodiscard]] constexpr Piece pieceOf(PieceKind kind) const {
    return lettered ? static_cast<Piece>(labels[kind]) : piece;
  }
  // Whether there are two sides, White and Black.
  [[nodiscard]] constexpr bool sided() const { return lettered || (kinds == 2 && labels[1] == 1); }
  // Whether all of them move in the same way.
  [[nodiscard]] constexpr bool uniform() const { return !lettered || kinds == 2; }
  [[nodiscard]] constexpr bool twoColoursOfKnight() const {
    return sided() && !lettered && piece == Piece::Knight;
  }
  constexpr bool operator==(const PieceSet&) const = default;
};

// A rectangle of up to 8×8, less its holes, and the pieces that are played on it.
struct Board {
  int rows = 0;
  int columns = 0;
  SquareSet squares;
  PieceSet pieces = {};

  [[nodiscard]] constexpr SquareSet jumpsFrom(Square square) const {
    return gridJumps[square] & squares;
  }
  // The squares that are a jump or a single step of any of the pieces from `from`. These are the
  // edges of the board's graph.
  [[nodiscard]] constexpr SquareSet neighboursOf(SquareSet from) const {
    SquareSet reached;
    for (PieceKind kind = 0; kind < (pieces.lettered ? pieces.kinds : 1); kind += 2) {
      reached = reached | attacksFrom(pieces.pieceOf(kind), from);
    }
    return reached & squares;
  }
  [[nodiscard]] constexpr SquareSet emptyIn(const TwoColours& position) const {
    return squares - position.occupied();
  }
  constexpr bool operator==(const Board&) const = default;
};

// A position's moves, one at a time, so that a search can pause between any two. They come in
// square order: by empty square, then by piece. `Reach` says which pieces can move to a square.
template <class Reach>
class MoveCursor {
 public:
  MoveCursor() = default;
  constexpr MoveCursor(const Reach& reach, SquareSet targets) : reach_(reach), targets_(targets) {
    findMovers();
  }
  // A Reach can be large, and a copy of one that has just been written is slow.
  template <class Rules, class State>
  constexpr MoveCursor(const Rules& rules, const Board& board, const State& position)
      : reach_(rules.reach(board, position)), targets_(board.emptyIn(position)) {
    findMovers();
  }

  [[nodiscard]] constexpr bool done() const { return movers_.empty(); }
  constexpr Move next() {
    const Move move{movers_.takeFirst(), target_};
    findMovers();
    return move;
  }

 private:
  constexpr void findMovers() {
    while (!targets_.empty() && movers_.empty()) {
      target_ = targets_.takeFirst();
      movers_ = reach_.piecesFor(target_);
    }
  }

  Reach reach_;
  SquareSet targets_;  // those after target_
  SquareSet movers_;   // those still to move to target_
  Square target_ = 0;
};

// The Reach of knights that make a single jump.
struct OneJump {
  SquareSet movers;

  [[nodiscard]] constexpr SquareSet piecesFor(Square target) const {
    return gridJumps[target] & movers;
  }
};

// Every single jump that a position allows, for code that serves only the free rules.
class LegalMoves : public MoveCursor<OneJump> {
 public:
  LegalMoves() = default;
  constexpr LegalMoves(const Board& board, const TwoColours& position)
      : MoveCursor({position.occupied()}, board.emptyIn(position)) {}
};

}  // namespace knights
