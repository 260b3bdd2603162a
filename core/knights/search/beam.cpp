#include "knights/search/beam.hpp"

#include <algorithm>
#include <climits>
#include <utility>

namespace knights {
namespace {

// A beam that has not come nearer in this many moves is wandering, and a wider one is the better
// bet.
constexpr int movesToImprove = 40;

}  // namespace

Beam::Beam(const Puzzle& puzzle, const Limits& limits)
    : Search(puzzle, limits),
      rules_(puzzle),
      heuristic_(puzzle),
      longestWanted_(limits.maxMoves),
      visited_(puzzle.board.pieces) {
  for (const Square square : puzzle.board.squares) {
    const int ways = puzzle.board.neighboursOf(SquareSet::of(square)).size();
    remoteness_[square] = static_cast<std::uint8_t>(std::max(0, 8 - ways));
  }
}

bool Beam::advance(Work& work) {
  while (!ended() && work.spend(heuristic_.cost())) {
    switch (step_) {
      case Step::Widen: widen(); break;
      case Step::Expand: expand(); break;
      case Step::Select: select(); break;
    }
  }
  return ended();
}

void Beam::widen() {
  width_ = std::min<std::size_t>(2 * width_, 1 << 24);
  visited_ = VisitedSet(puzzle().board.pieces);
  fewestJumps_ = INT_MAX;
  giveUpAt_ = movesToImprove;
  nextBeam_.clear();
  const bool allocated = visited_.insert(puzzle().start) == Inserted::New &&
                         nextBeam_.push(heuristic_.at(puzzle().start));
  if (countNode() && checkMemory(allocated)) beginLayer();
}

void Beam::beginLayer() {
  std::swap(beam_, nextBeam_);
  nextBeam_.clear();
  candidates_.clear();
  visited_.beginLayer();
  newest_.clear();
  cursor_ = beam_.size();
  untried_ = {};
  step_ = beam_.size() == 0 || visited_.lastDepth() > giveUpAt_ ? Step::Widen : Step::Expand;
}

// Scores one child of the beam. The best parents come last, so their children win ties.
void Beam::expand() {
  if (untried_.done()) {
    if (cursor_ == 0) {
      step_ = Step::Select;
    } else {
      parent_ = parentAt(--cursor_);
      untried_ = movesIn(rules_, puzzle().board, parent_);
    }
    return;
  }
  if (!countNode()) return;
  const Move move = untried_.next();
  const int jumpsLeft = heuristic_.after(beam_[cursor_], parent_, move).moves;
  if (visited_.lastDepth() + jumpsLeft > longestWanted_) return;
  const std::size_t score = scoreOf(parent_.after(move), jumpsLeft);
  if (score >= newest_.size()) newest_.resize(score + 1, none);
  const auto number = static_cast<std::uint32_t>(candidates_.size());
  if (checkMemory(candidates_.push({static_cast<std::uint32_t>(cursor_), newest_[score], move})))
    newest_[score] = number;
}

std::size_t Beam::scoreOf(const Position& position, int jumpsLeft) const {
  constexpr std::size_t perJump = 8;
  const SquareSet misplaced = position.differingFrom(puzzle().goal) & position.occupied();
  std::size_t score = perJump * static_cast<std::size_t>(jumpsLeft);
  for (const Square square : misplaced - puzzle().free) score += remoteness_[square];
  return score;
}

// Looks at the best candidate that is left.
void Beam::select() {
  while (cursor_ < newest_.size() && newest_[cursor_] == none) ++cursor_;
  if (nextBeam_.size() == width_ || cursor_ == newest_.size()) return beginLayer();
  const Candidate candidate = candidates_[newest_[cursor_]];
  newest_[cursor_] = candidate.older;
  keep(candidate);
}

void Beam::keep(const Candidate& candidate) {
  const Position parent = parentAt(candidate.parent);
  const Position position = rules_.after(parent, candidate.move);
  const Inserted inserted = visited_.insert(position);
  if (inserted == Inserted::Duplicate) return;
  const Estimate estimate = heuristic_.after(beam_[candidate.parent], parent, candidate.move);
  if (!checkMemory(inserted == Inserted::New && nextBeam_.push(estimate))) return;
  if (estimate.moves < fewestJumps_) {
    fewestJumps_ = estimate.moves;
    giveUpAt_ = visited_.lastDepth() + movesToImprove;
  }
  if (!puzzle().isGoal(position)) return;

  std::vector<Move> moves = visited_.pathTo(puzzle(), position);
  if (visited_.lastDepth() <= result().lowerBound) return endSolved(std::move(moves));
  keepSolution(std::move(moves));
  longestWanted_ = visited_.lastDepth() - 1;
  step_ = Step::Widen;
}

Position Beam::parentAt(std::size_t place) const {
  return visited_[visited_.startOf(visited_.lastDepth() - 1) + place];
}

std::uint64_t Beam::memory() const {
  return visited_.memory() + beam_.bytes() + nextBeam_.bytes() + candidates_.bytes();
}

}  // namespace knights
