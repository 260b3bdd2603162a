#include "knights/search/search.hpp"

#include <algorithm>

namespace knights {

Search::Search(const Puzzle& puzzle, const Limits& limits) : puzzle_(puzzle), limits_(limits) {
  if (puzzle.start == puzzle.goal) endSolved({});
}

bool Search::endOnNodes() {
  end(Status::Undecided, limits_.nodesRanOut());
  return false;
}

bool Search::checkMemory(bool allocated) {
  if (!allocated) {
    end(Status::Undecided, Message(phrase::outOfMemory));
  } else if (memory() > limits_.maxMemory) {
    end(Status::Undecided, limits_.memoryRanOut());
  }
  return !ended_;
}

bool Search::proveAtLeast(int moves) {
  result_.lowerBound = std::max(result_.lowerBound, moves);
  if (moves > limits_.maxMoves) {
    result_.status = Status::BeyondLimit;
    ended_ = true;
  }
  return !ended_;
}

void Search::endSolved(std::vector<Move> moves) {
  if (!proveAtLeast(static_cast<int>(moves.size()))) return;
  result_.status = Status::Solved;
  result_.moves = std::move(moves);
  ended_ = true;
}

void Search::endFound(std::vector<Move> moves) {
  result_.status = Status::Found;
  result_.moves = std::move(moves);
  ended_ = true;
}

void Search::endExhausted(Direction direction, std::size_t count) {
  const bool forward = direction == Direction::Forward;
  end(Status::Unsolvable,
      Message(forward ? phrase::startExhausted : phrase::goalExhausted, {count}));
}

void Search::end(Status status, Message reason) {
  result_.status = status;
  result_.reason = std::move(reason);
  ended_ = true;
}

std::vector<Move> reversed(const std::vector<Move>& moves) {
  std::vector<Move> back;
  back.reserve(moves.size());
  for (std::size_t i = moves.size(); i-- > 0;) back.push_back(moves[i].reversed());
  return back;
}

}  // namespace knights
