#include "knights/judge/test_set.hpp"

#include <algorithm>
#include <utility>

#include "knights/model/puzzle.hpp"
#include "knights/standard/board.hpp"

namespace knights {
namespace {

constexpr int drawnPerDistance = 100;
constexpr int farCases = 40;

// Appends the neighbours of a case that are one move farther from the goal.
void appendFarther(const TestCase& from, const Perimeter& perimeter, std::vector<TestCase>& out) {
  for (LegalMoves moves(standard::board, from.position); !moves.done();) {
    const Position next = from.position.after(moves.next());
    if (perimeter.distanceOf(next).value_or(from.distance + 1) > from.distance)
      out.push_back({next, from.distance + 1});
  }
}

void removeRepeats(std::vector<TestCase>& cases) {
  const auto key = [](const TestCase& each) {
    return std::pair(each.position.white.bits(), each.position.black.bits());
  };
  std::sort(cases.begin(), cases.end(), [&](auto& a, auto& b) { return key(a) < key(b); });
  const auto same = [](auto& a, auto& b) { return a.position == b.position; };
  cases.erase(std::unique(cases.begin(), cases.end(), same), cases.end());
}

// The ends of random walks away from the goal. Each starts afresh, so that they have little in
// common.
std::vector<TestCase> draw(int distance, const std::vector<TestCase>& starts,
                           const Perimeter& perimeter, Random& random) {
  std::vector<TestCase> drawn;
  while (drawn.size() < drawnPerDistance) {
    std::vector<TestCase> choices{starts[random.below(starts.size())]};
    while (!choices.empty() && choices[0].distance < distance) {
      const TestCase step = choices[random.below(choices.size())];
      choices.clear();
      appendFarther(step, perimeter, choices);
    }
    if (!choices.empty()) drawn.push_back(choices[random.below(choices.size())]);
    if (drawn.size() == drawnPerDistance) removeRepeats(drawn);
  }
  return drawn;
}

// Arrangements drawn from all that there are, less the few that are near the goal.
std::vector<TestCase> drawFar(int distance, const Perimeter& perimeter, Random& random) {
  std::vector<TestCase> drawn;
  while (drawn.size() < farCases) {
    Position position;
    int left = standard::board.squares.size();
    for (const Square square : standard::board.squares) {
      const int white = standard::knightsOfEachColour - position.white.size();
      const int black = standard::knightsOfEachColour - position.black.size();
      const auto lot = static_cast<int>(random.below(static_cast<std::uint64_t>(left--)));
      if (lot < white + black) (lot < white ? position.white : position.black).add(square);
    }
    if (perimeter.cappedDistanceOf(position) == distance) drawn.push_back({position, distance});
  }
  return drawn;
}

void leadWithEdges(std::vector<TestCase>& cases) {
  auto front = cases.begin();
  for (const SquareSet squares :
       {edge::boardStart, edge::boardEnd, edge::rowStarts - edge::boardStart,
        edge::rowEnds - edge::boardEnd}) {
    const auto found = std::find_if(
        front, cases.end(), [&](const TestCase& each) { return emptyOn(squares, each.position); });
    if (found != cases.end()) std::iter_swap(front++, found);
  }
}

}  // namespace

TestSet::TestSet(JudgeFormat format, const Perimeter& perimeter, std::uint64_t seed)
    : groups{{{standard::goal, 0}}} {
  while (groups.size() <= wholeWithin) {
    std::vector<TestCase> layer;
    for (const TestCase& each : groups.back()) appendFarther(each, perimeter, layer);
    removeRepeats(layer);
    groups.push_back(std::move(layer));
  }

  Random random(seed);
  const int farthest = moveLimit(format) + 2;
  for (int distance = wholeWithin + 1; distance <= farthest; ++distance)
    groups.push_back(draw(distance, groups[wholeWithin], perimeter, random));
  groups.push_back(drawFar(farthest, perimeter, random));

  for (std::vector<TestCase>& group : groups) {
    shuffle(group, random);
    leadWithEdges(group);
  }
}

std::vector<TestCase> TestSet::all() const {
  std::vector<TestCase> cases;
  for (const auto& group : groups) cases.insert(cases.end(), group.begin(), group.end());
  return cases;
}

void shuffle(std::vector<TestCase>& cases, Random& random) {
  for (std::size_t size = cases.size(); size > 1; --size)
    std::swap(cases[size - 1], cases[random.below(size)]);
}

}  // namespace knights
