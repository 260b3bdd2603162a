// The baseline for the 15-puzzle: IDA* with the Manhattan distance. Each line of input has the 16
// tiles, with 0 for the empty square, and tile n belongs on square n. It prints each distance.
#include <array>
#include <iostream>

namespace {

constexpr int side = 4;
constexpr int squares = side * side;
constexpr int none = -1;

struct Geometry {
  std::array<std::array<int, squares>, squares> steps{};
  std::array<std::array<int, 5>, squares> beside{};  // each ends in `none`
};

constexpr Geometry geometry = [] {
  const auto gap = [](int a, int b) { return a < b ? b - a : a - b; };
  Geometry made;
  for (int to = 0; to < squares; ++to) {
    int* last = made.beside[to].data();
    for (int from = 0; from < squares; ++from) {
      made.steps[to][from] = gap(to / side, from / side) + gap(to % side, from % side);
      if (made.steps[to][from] == 1) *last++ = from;
    }
    *last = none;
  }
  return made;
}();

std::array<int, squares> board;

// Inlined into itself, as GCC would have it, it takes half as long again.
[[gnu::noinline]] bool finishes(int estimate, int movesLeft, int empty, int cameFrom) {
  if (estimate == 0) return true;
  for (const int* next = geometry.beside[empty].data(); *next != none; ++next) {
    const int from = *next;
    if (from == cameFrom) continue;
    const int tile = board[from];
    const int after = estimate + geometry.steps[tile][empty] - geometry.steps[tile][from];
    if (after >= movesLeft) continue;
    board[empty] = tile;
    if (finishes(after, movesLeft - 1, from, empty)) return true;
    board[from] = tile;
  }
  return false;
}

bool readBoard() {
  for (int& tile : board) std::cin >> tile;
  return static_cast<bool>(std::cin);
}

int distance() {
  int estimate = 0;
  int empty = 0;
  for (int square = 0; square < squares; ++square) {
    if (board[square] == 0) empty = square;
    if (board[square] != 0) estimate += geometry.steps[board[square]][square];
  }
  int limit = estimate;
  while (!finishes(estimate, limit, empty, none)) limit += 2;
  return limit;
}

}  // namespace

int main() {
  while (readBoard()) std::cout << distance() << '\n';
}
