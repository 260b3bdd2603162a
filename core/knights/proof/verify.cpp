#include "knights/proof/verify.hpp"

#include <algorithm>

#include "knights/bounds/matching_bound.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/bounds/pattern_bound.hpp"
#include "knights/notation/writer.hpp"
#include "knights/proof/position_numbers.hpp"

namespace knights {
namespace {

class Verifier {
 public:
  Verifier(GoalTables& tables, const MarkOf& markOf)
      : goal_(tables.goal()),
        markOf_(markOf),
        numbers_(goal_.black.size()),
        distancePlusOne_(numbers_.count()),
        misplaced_(goal_),
        small_(tables[Tier::SmallPatterns]),
        large_(tables[Tier::LargePatterns]),
        matching_({standard::board, goal_, goal_}) {}

  std::optional<Proof> run() {
    if (!distancePlusOne_) return std::nullopt;
    expand(goal_, 0, {misplaced_.at(goal_), small_.at(goal_), large_.at(goal_)});
    for (const Square empty : standard::board.squares) {
      const SquareSet knights = standard::board.squares - SquareSet::of(empty);
      checkAll({knights, {}}, knights, goal_.black.size());
    }
    return proof_;
  }

 private:
  // The bounds as IDA* gets them: each from that of a neighbour.
  struct Estimates {
    MisplacedBound::Estimate misplaced;
    PatternBound::Estimate small;
    PatternBound::Estimate large;
  };

  static constexpr int deepest = 250;  // what a byte holds
  static constexpr std::size_t sampleInterval = 251;

  // -1 where the expansion has not been.
  [[nodiscard]] int distanceOf(const Position& position) const {
    return distancePlusOne_[numbers_.of(position)] - 1;
  }

  void require(bool holds, const Position& position, const char* otherwise) {
    if (!holds && !proof_.flaw)
      proof_.flaw = writePosition(standard::board, position) + ' ' + otherwise;
  }

  // Goes outwards from the goal, to each neighbour whose mark says that it is one move farther.
  void expand(const Position& position, int distance, const Estimates& estimates) {
    distancePlusOne_[numbers_.of(position)] = static_cast<std::uint8_t>(distance + 1);
    checkBounds(position, distance, estimates);
    for (LegalMoves moves(standard::board, position); !moves.done() && distance < deepest;) {
      const Move move = moves.next();
      const Position next = position.after(move);
      if (distanceOf(next) >= 0 || markOf_(next) != ((distance + 1) / 2 % 2 == 1)) continue;
      expand(next, distance + 1,
             {misplaced_.after(estimates.misplaced, position, move),
              small_.after(estimates.small, position, move),
              large_.after(estimates.large, position, move)});
    }
  }

  void checkBounds(const Position& position, int distance, const Estimates& estimates) {
    require(estimates.misplaced.moves <= distance, position,
            "is nearer than its misplaced knights say");
    require(std::max(estimates.small.moves, estimates.large.moves) <= distance, position,
            "is nearer than a pattern table says");
    if (numbers_.of(position) % sampleInterval != 0) return;
    ++proof_.matchingSamples;
    require(matching_.at(position).moves <= distance, position, "is nearer than its matching says");
    require(misplaced_.at(position).moves == estimates.misplaced.moves &&
                small_.at(position).lookups.distances == estimates.small.lookups.distances &&
                large_.at(position).lookups.distances == estimates.large.lookups.distances,
            position, "has a bound that depends on the way there");
  }

  // Checks every position in which `blackens` more of the white knights on `choices` are black.
  void checkAll(const Position& position, SquareSet choices, int blackens) {
    if (blackens == 0) return checkDistance(position);
    for (int spare = choices.size() - blackens; spare >= 0 && !proof_.flaw; --spare) {
      const SquareSet chosen = SquareSet::of(choices.takeFirst());
      checkAll({position.white - chosen, position.black | chosen}, choices, blackens - 1);
    }
  }

  void checkDistance(const Position& position) {
    const int distance = distanceOf(position);
    require(distance >= 0, position, "is not reached by the table");
    require((distance == 0) == (position == goal_), position, "is wrongly at distance 0, or not");
    require(markOf_(position) == (distance / 2 % 2 == 1), position, "has the wrong mark");
    bool anyNearer = false;
    for (LegalMoves moves(standard::board, position); !moves.done();) {
      const int change = distanceOf(position.after(moves.next())) - distance;
      require(change == 1 || change == -1, position, "has a neighbour that does not differ by 1");
      anyNearer = anyNearer || change == -1;
    }
    require(anyNearer || distance == 0, position, "has no nearer neighbour");
    ++proof_.positions;
    proof_.farthest = std::max(proof_.farthest, distance);
  }

  Position goal_;
  const MarkOf& markOf_;
  PositionNumbers numbers_;
  Buffer<std::uint8_t> distancePlusOne_;
  MisplacedBound misplaced_;
  PatternBound small_;
  PatternBound large_;
  MatchingBound matching_;
  Proof proof_;
};

}  // namespace

std::optional<Proof> verify(GoalTables& tables, const MarkOf& markOf) {
  return std::make_unique<Verifier>(tables, markOf)->run();
}

}  // namespace knights
