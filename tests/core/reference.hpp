#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "knights/model/puzzle.hpp"

namespace knights::test {

// The truth about a small puzzle, by the plainest search that could be right: breadth-first from
// the goal. It makes its own moves, and shares with the product only the types that hold a puzzle.
class Reference {
 public:
  struct Truth {
    int distance;
    std::uint64_t solutions;
    int jumps;  // the fewest of any shortest solution
  };

  // It stops at the first whole layer that takes it past `mostStates`.
  explicit Reference(const Puzzle& puzzle, std::size_t mostStates = SIZE_MAX);

  // Of a position that is `movesMade` moves into the puzzle. Nothing if it cannot reach the goal.
  [[nodiscard]] std::optional<Truth> of(const Position& position, int movesMade = 0) const;
  // The positions at each distance, with the puzzle's first side to move.
  [[nodiscard]] const std::vector<std::vector<Position>>& layers() const { return layers_; }

 private:
  enum class Turn : std::uint8_t { Anyone, White, Black };
  struct State {
    std::uint64_t white;
    std::uint64_t black;
    Turn turn;
    bool operator==(const State&) const = default;
  };
  struct Hash {
    std::size_t operator()(const State& state) const {
      return state.white * 1'000'000'007 + state.black * 3 + static_cast<std::size_t>(state.turn);
    }
  };

  using Stops = std::vector<std::pair<int, int>>;  // a square, and the jumps to it

  static Turn other(Turn turn);
  void findStops(int knight, std::uint64_t closed, Stops& stops) const;
  void addPredecessors(const State& state, std::vector<State>& next);

  bool runs_;
  Turn first_ = Turn::Anyone;
  std::vector<std::vector<int>> neighbours_;  // by square
  std::unordered_map<State, Truth, Hash> truths_;
  std::vector<std::vector<Position>> layers_;
};

}  // namespace knights::test
