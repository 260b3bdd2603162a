// The baseline for other boards: A* from the standard library's containers. Its heuristic is the
// cheapest matching of knights to goal squares, remembered for each set of knights, and it breaks
// ties towards the deepest node.
//
//   plain_astar START GOAL   prints the distance, "unsolvable", or "undecided" once it has stored
//                            3,000,000 positions
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr std::size_t maxStored = 3'000'000;
constexpr int unreachable = 10'000;

using Mask = std::uint64_t;
using State = std::array<Mask, 2>;  // by colour
using Row = std::array<int, 64>;

struct StateHash {
  std::size_t operator()(const State& state) const {
    const Mask mixed =
        (state[0] + std::rotl(state[1] * 0xff51afd7ed558ccd, 29)) * 0xc4ceb9fe1a85ec53;
    return mixed ^ mixed >> 32;
  }
};

// The squares that show `symbol`, eight bits to a row.
Mask squaresOf(const std::string& text, char symbol) {
  Mask mask = 0;
  int square = 0;
  for (const char shown : text) {
    if (shown == symbol) mask |= Mask{1} << square;
    square = shown == '/' ? (square + 7) / 8 * 8 : square + 1;
  }
  return mask;
}

template <class Visit>
void forEach(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

class Board {
 public:
  explicit Board(Mask squares) {
    forEach(squares, [&](int a) {
      forEach(squares, [&](int b) {
        if (std::abs((a / 8 - b / 8) * (a % 8 - b % 8)) == 2) jumps[a] |= Mask{1} << b;
      });
    });
    forEach(squares, [&](int origin) {
      distance[origin].fill(unreachable);
      Mask seen = 0;
      int depth = 0;
      for (Mask ring = Mask{1} << origin; ring != 0; ring &= ~seen, ++depth) {
        seen |= ring;
        forEach(ring, [&](int square) {
          distance[origin][square] = depth;
          ring |= jumps[square];
        });
      }
    });
  }

  std::array<Mask, 64> jumps{};
  std::array<Row, 64> distance{};
};

// The Hungarian method. A knight that is at home may as well stay there.
int cheapestMatching(const Board& board, Mask knights, Mask homes) {
  Row price{};
  Row holder;
  holder.fill(-1);
  int total = 0;
  forEach(knights & ~homes, [&](int knight) {
    Row cost;
    Row via;
    cost.fill(1 << 30);
    Mask open = homes & ~knights;
    int home = -1;
    for (int mover = knight, paid = 0; mover >= 0; mover = holder[home]) {
      if (home >= 0) paid = cost[home] - board.distance[mover][home] - price[home];
      int best = std::countr_zero(open);
      forEach(open, [&](int other) {
        const int offer = paid + board.distance[mover][other] + price[other];
        if (offer < cost[other]) {
          cost[other] = offer;
          via[other] = home;
        }
        if (cost[other] < cost[best]) best = other;
      });
      home = best;
      open ^= Mask{1} << home;
    }
    total += cost[home] - price[home];
    forEach(homes & ~knights & ~open, [&](int other) { price[other] += cost[home] - cost[other]; });
    for (; home >= 0; home = via[home]) holder[home] = via[home] < 0 ? knight : holder[via[home]];
  });
  return total;
}

struct Entry {
  int f;
  int g;
  State state;

  bool operator<(const Entry& other) const { return f != other.f ? f > other.f : g < other.g; }
};

std::string search(const Board& board, const State& start, const State& goal) {
  std::array<std::unordered_map<Mask, int>, 2> matchings;
  const auto h = [&](const State& state) {
    int sum = 0;
    for (const int colour : {0, 1}) {
      const auto [entry, isNew] = matchings[colour].try_emplace(state[colour]);
      if (isNew) entry->second = cheapestMatching(board, state[colour], goal[colour]);
      sum += entry->second;
    }
    return sum;
  };

  std::unordered_map<State, int, StateHash> bestG{{start, 0}};
  std::priority_queue<Entry> open;
  open.push({h(start), 0, start});
  while (!open.empty() && open.top().f < unreachable) {
    const Entry node = open.top();
    open.pop();
    if (node.state == goal) return std::to_string(node.g);
    if (bestG.size() > maxStored) return "undecided";
    if (bestG[node.state] < node.g) continue;
    for (const int colour : {0, 1}) {
      forEach(node.state[colour], [&](int from) {
        forEach(board.jumps[from] & ~node.state[0] & ~node.state[1], [&](int to) {
          State child = node.state;
          child[colour] ^= Mask{1} << from | Mask{1} << to;
          int& g = bestG.try_emplace(child, unreachable).first->second;
          if (g <= node.g + 1) return;
          g = node.g + 1;
          open.push({g + h(child), g, child});
        });
      });
    }
  }
  return "unsolvable";
}

}  // namespace

int main(int count, char** words) {
  if (count != 3) return 2;
  const State start{squaresOf(words[1], '0'), squaresOf(words[1], '1')};
  const State goal{squaresOf(words[2], '0'), squaresOf(words[2], '1')};
  const Board board(start[0] | start[1] | squaresOf(words[1], '*'));
  std::cout << search(board, start, goal) << std::endl;
  std::_Exit(0);  // freeing millions of nodes is no part of the search
}
