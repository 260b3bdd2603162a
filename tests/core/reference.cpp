#include "reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace knights::test {

Reference::Reference(const Puzzle& puzzle, std::size_t mostStates)
    : runs_(puzzle.rules == RuleSet::Runs), neighbours_(64) {
  if (puzzle.rules == RuleSet::WhiteFirst) first_ = Turn::White;
  if (puzzle.rules == RuleSet::BlackFirst) first_ = Turn::Black;
  for (const int a : puzzle.board.squares) {
    for (const int b : puzzle.board.squares) {
      if (std::abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2) neighbours_[a].push_back(b);
    }
  }

  // The goal counts whoever is to move.
  std::vector<State> layer;
  for (const Turn turn : {first_, other(first_)}) {
    const State goal{puzzle.goal.white.bits(), puzzle.goal.black.bits(), turn};
    if (truths_.insert({goal, {0, 1, 0}}).second) layer.push_back(goal);
  }
  while (!layer.empty()) {
    const bool last = truths_.size() > mostStates;
    layers_.emplace_back();
    for (const State& state : std::exchange(layer, {})) {
      if (state.turn == first_)
        layers_.back().push_back({SquareSet(state.white), SquareSet(state.black)});
      if (!last) addPredecessors(state, layer);
    }
  }
  while (layers_.back().empty()) layers_.pop_back();
}

std::optional<Reference::Truth> Reference::of(const Position& position, int movesMade) const {
  const Turn turn = movesMade % 2 == 0 ? first_ : other(first_);
  const auto found = truths_.find({position.white.bits(), position.black.bits(), turn});
  return found == truths_.end() ? std::nullopt : std::optional(found->second);
}

Reference::Turn Reference::other(Turn turn) {
  if (turn == Turn::Anyone) return turn;
  return turn == Turn::White ? Turn::Black : Turn::White;
}

// Lists the knight's own square, and then each that it can reach in one move.
void Reference::findStops(int knight, std::uint64_t closed, Stops& stops) const {
  stops.assign(1, {knight, 0});
  for (std::size_t i = 0; i < (runs_ ? stops.size() : 1); ++i) {
    for (const int square : neighbours_[stops[i].first]) {
      if ((closed >> square & 1) == 0) stops.emplace_back(square, stops[i].second + 1);
      closed |= std::uint64_t{1} << square;
    }
  }
}

// Takes back each move that can have led to `state`: one jump of a knight, or any run of them.
void Reference::addPredecessors(const State& state, std::vector<State>& next) {
  const Truth here = truths_.at(state);
  const Turn mover = other(state.turn);
  const std::uint64_t movers =
      (mover == Turn::Black ? 0 : state.white) | (mover == Turn::White ? 0 : state.black);
  Stops stops;
  for (const int knight : SquareSet(movers)) {
    findStops(knight, state.white | state.black, stops);
    for (std::size_t i = 1; i < stops.size(); ++i) {
      State before{state.white, state.black, mover};
      ((state.white >> knight & 1) != 0 ? before.white : before.black) ^=
          std::uint64_t{1} << knight | std::uint64_t{1} << stops[i].first;
      const auto [entry, fresh] = truths_.try_emplace(before, Truth{here.distance + 1, 0, 1000});
      if (fresh) next.push_back(before);
      Truth& truth = entry->second;
      if (truth.distance != here.distance + 1) continue;
      truth.solutions += here.solutions;
      truth.jumps = std::min(truth.jumps, here.jumps + stops[i].second);
    }
  }
}

}  // namespace knights::test
