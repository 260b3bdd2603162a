// The baseline for the standard board: breadth-first search from the goal, over a flat bit array.
//
//   plain_bfs GOAL         prints the number of positions at each distance
//   plain_bfs GOAL LIMIT   reads positions, and prints the distance of each, or -1 if it is over
//                          LIMIT. It stops as soon as it has reached them all.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int side = 5;
constexpr int squares = side * side;

// The number of the empty square, above a bit for each square that holds a black knight.
using State = std::uint32_t;

State parse(std::string text) {
  std::erase(text, '/');
  State state = static_cast<State>(text.find('*')) << squares;
  for (int square = 0; square < squares; ++square)
    state |= (text[square] == '1' ? 1U : 0U) << square;
  return state;
}

class RetrogradeSearch {
 public:
  explicit RetrogradeSearch(State goal) {
    for (int a = 0; a < squares; ++a) {
      for (int b = 0; b < squares; ++b) {
        if (std::abs((a / side - b / side) * (a % side - b % side)) == 2) jumps_[a].push_back(b);
      }
    }
    visit(goal);
  }

  [[nodiscard]] std::size_t layerSize() const { return layer_.size(); }
  [[nodiscard]] bool seen(State state) const { return (seen_[state / 64] >> state % 64 & 1) != 0; }

  void nextLayer() {
    before_.swap(layer_);
    layer_.clear();
    for (const State state : before_) {
      const State empty = state >> squares;
      const State black = state % (1U << squares);
      for (const State from : jumps_[empty]) {
        const State moved = (black >> from & 1) * (1U << from | 1U << empty);
        visit(from << squares | (black ^ moved));
      }
    }
  }

 private:
  void visit(State state) {
    if (seen(state)) return;
    seen_[state / 64] |= std::uint64_t{1} << state % 64;
    layer_.push_back(state);
  }

  std::array<std::vector<State>, squares> jumps_;
  // calloc, so that a shallow search does not pay for clearing all 105 MB.
  std::uint64_t* seen_ = static_cast<std::uint64_t*>(std::calloc(squares << (squares - 6), 8));
  std::vector<State> layer_;
  std::vector<State> before_;
};

}  // namespace

int main(int count, char** words) {
  if (count < 2) return 2;
  RetrogradeSearch sweep(parse(words[1]));
  if (count == 2) {
    for (; sweep.layerSize() > 0; sweep.nextLayer()) std::cout << sweep.layerSize() << '\n';
    return 0;
  }

  std::ios::sync_with_stdio(false);
  std::vector<State> cases;
  for (std::string text; std::cin >> text;) cases.push_back(parse(text));
  std::vector<int> distances(cases.size(), -1);
  for (int depth = 0;; ++depth, sweep.nextLayer()) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (distances[i] < 0 && sweep.seen(cases[i])) distances[i] = depth;
    }
    if (depth == std::atoi(words[2]) || std::count(distances.begin(), distances.end(), -1) == 0) {
      break;
    }
  }
  for (const int distance : distances) std::cout << distance << '\n';
}
