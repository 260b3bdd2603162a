#include <algorithm>
#include <climits>
#include <set>
#include <utility>

#include "knights/flow/flow_search.hpp"
#include "knights/heuristics/matching.hpp"
#include "knights/model/writer.hpp"
#include "reference.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

// The test's own record of the limits that it has set on a flow.
struct JumpLimits {
  ByJump<int> least;
  ByJump<int> below;  // 0 for none
};

// A flow is shortest if no cycle of added and cancelled jumps has a negative cost. Bellman and
// Ford's relaxation settles unless there is one.
bool isShortest(const Board& board, const Flow& flow, const JumpLimits& limits) {
  std::array<int, gridSize> atStart{};
  std::array<int, gridSize> atEnd{};
  bool settled = false;
  const auto relax = [&](int& cost, int offer) {
    settled = settled && offer >= cost;
    cost = std::min(cost, offer);
  };
  for (int pass = 0; !settled && pass <= 2 * gridSize; ++pass) {
    settled = true;
    for (const Square from : board.squares) {
      for (const Square to : board.jumpsFrom(from) | SquareSet::of(from)) {
        const Move jump{from, to};
        const int count = flow.jumps()[jump];
        if (count + 1 != limits.below[jump]) relax(atEnd[to], atStart[from] + costOf(jump));
        if (count > limits.least[jump]) relax(atStart[from], atEnd[to] - costOf(jump));
      }
    }
  }
  return settled;
}

// As many black knights as white, with one to six empty squares.
Position crowdedPosition(Random& random, const Board& board) {
  const int each = (board.squares.size() - 1 - static_cast<int>(random.below(5))) / 2;
  return randomPosition(random, board, each, each);
}

// A jump that the flow makes, or a stay.
Move someJump(Random& random, const Board& board, const Flow& flow) {
  const Square from = randomPosition(random, board, 1, 0).white.first();
  const SquareSet targets = flow.jumps().targetsOf(from);
  return targets.empty() || random.below(3) == 0 ? stayOn(from) : Move{from, targets.first()};
}

// A position is as far from the start of a colour swap as its own swap is from the goal. So the
// reference need go only halfway. Nothing if the two halves have not met within its limit.
std::optional<int> distanceOfSwap(const Puzzle& puzzle) {
  const Reference reference(puzzle, 12'000);
  int least = INT_MAX;
  for (int toGoal = 0; toGoal < least && std::cmp_less(toGoal, reference.layers().size());
       ++toGoal) {
    for (const Position& position : reference.layers()[toGoal]) {
      const auto fromStart = reference.of(position.withColoursSwapped());
      if (fromStart) least = std::min(least, fromStart->distance + toGoal);
    }
  }
  return least < INT_MAX ? std::optional(least) : std::nullopt;
}

// The shortest flows after a few limits at random.
Flows detoured(Random& random, const Puzzle& puzzle) {
  Flows flows{Flow(puzzle.board, puzzle.start.white, puzzle.goal.white),
              Flow(puzzle.board, puzzle.start.black, puzzle.goal.black)};
  for (std::uint64_t limits = random.below(6); limits > 0; --limits) {
    Flow& flow = flows[random.below(2)];
    Flow limited = flow;
    const Move jump = someJump(random, puzzle.board, flow);
    if (limited.keepBelow(jump, flow.jumps()[jump], 30)) flow = limited;
  }
  return flows;
}

// Whether the jumps that touch the watched squares can be played there. It tries every order.
bool anyOrderWorks(const Puzzle& puzzle, const Flows& flows, SquareSet watched) {
  std::vector<std::pair<std::size_t, Move>> jumps;
  for (const std::size_t colour : {0U, 1U}) {
    for (const Square from : puzzle.board.squares) {
      for (const Square to : flows[colour].jumps().targetsOf(from)) {
        if (!watched.has(from) && !watched.has(to)) continue;
        jumps.insert(jumps.end(), flows[colour].jumps()[{from, to}], {colour, {from, to}});
      }
    }
  }
  using Knights = std::array<SquareSet, 2>;
  std::vector<std::pair<std::uint64_t, Knights>> stack{
      {0, {puzzle.start.white & watched, puzzle.start.black & watched}}};
  for (std::set<std::uint64_t> seen; !stack.empty();) {
    const auto [made, knights] = stack.back();
    stack.pop_back();
    if (std::cmp_equal(std::popcount(made), jumps.size())) return true;
    for (std::size_t i = 0; i < jumps.size(); ++i) {
      const auto [colour, jump] = jumps[i];
      const bool legal = (knights[colour].has(jump.from) || !watched.has(jump.from)) &&
                         !(knights[0] | knights[1]).has(jump.to);
      const std::uint64_t more = made | std::uint64_t{1} << i;
      if (!legal || more == made || !seen.insert(more).second) continue;
      Knights after = knights;
      after[colour] =
          after[colour] ^ ((SquareSet::of(jump.from) | SquareSet::of(jump.to)) & watched);
      stack.emplace_back(more, after);
    }
  }
  return false;
}

}  // namespace

TEST_CASE("a flow stays the shortest that keeps to its limits") {
  Random random(16);
  const Board board = puzzleOf("****/****/****").board;
  int rerouted = 0;
  for (int round = 0; round < 500; ++round) {
    const Position ends = crowdedPosition(random, board);
    Flow flow(board, ends.white, ends.black);
    JumpLimits limits;
    for (int step = 0; step < 20; ++step) {
      const Move jump = someJump(random, board, flow);
      const int count = std::max(1, flow.jumps()[jump] - static_cast<int>(random.below(4) / 3));
      Flow limited = flow;
      if (random.below(8) > 0 && limited.keepBelow(jump, count, 60)) {
        REQUIRE(limited.jumps()[jump] < count);
        flow = limited;
        limits.below[jump] = count;
        ++rerouted;
      } else {
        flow.keepAtLeast(jump, count);
        limits.least[jump] = std::max(limits.least[jump], count);
      }
      REQUIRE(isShortest(board, flow, limits));
    }
  }
  REQUIRE(rerouted > 1000);
}

TEST_CASE("the squares of a deadlock allow no order, even when they alone are watched") {
  Random random(17);
  const Board board = puzzleOf("****/****/****").board;
  int deadlocks = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle{board, randomPosition(random, board, 4, 4),
                        randomPosition(random, board, 4, 4)};
    CAPTURE(round);
    const Flows flows = detoured(random, puzzle);
    Scheduler scheduler(puzzle);
    scheduler.load(flows);
    const Deadlock deadlock = scheduler.findDeadlock(board.squares, 10'000);
    if (deadlock.squares.empty()) continue;
    ++deadlocks;
    REQUIRE_FALSE(anyOrderWorks(puzzle, flows, deadlock.squares));
    REQUIRE_FALSE(anyOrderWorks(puzzle, flows, scheduler.narrowed(deadlock, 1000).squares));
  }
  REQUIRE(deadlocks > 1000);
}

TEST_CASE("no flows that can be played have a conflict of other flows") {
  Random random(18);
  const Board board = puzzleOf("****/****/****").board;
  std::size_t pairs = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle{board, randomPosition(random, board, 3, 3),
                        randomPosition(random, board, 3, 3)};
    CAPTURE(writePosition(board, puzzle.start), writePosition(board, puzzle.goal));
    Scheduler scheduler(puzzle);
    std::vector<Conflict> conflicts;
    std::vector<Flows> playable;
    for (int drawn = 0; drawn < 100; ++drawn) {
      const Flows flows = detoured(random, puzzle);
      scheduler.load(flows);
      const Deadlock deadlock = scheduler.findDeadlock(board.squares, 10'000);
      if (std::cmp_equal(scheduler.order().size(), flows[0].length() + flows[1].length())) {
        playable.push_back(flows);
      } else if (!deadlock.squares.empty()) {
        conflicts.emplace_back(puzzle, flows, scheduler.narrowed(deadlock, 1000));
        REQUIRE(conflicts.back().isIn(flows));
      }
    }
    for (const Flows& flows : playable) {
      REQUIRE(std::none_of(conflicts.begin(), conflicts.end(),
                           [&](const Conflict& conflict) { return conflict.isIn(flows); }));
    }
    pairs += playable.size() * conflicts.size();
  }
  REQUIRE(pairs > 100'000);
}

TEST_CASE("the flow search agrees with an exhaustive search, on seeded small boards") {
  Random random(13);
  int solved = 0;
  int overTheMatching = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board =
        round % 2 == 0 ? boardWithHoles(random, 4, 4) : boardWithHoles(random, 3, 5);
    const int knights = board.squares.size() - 1 - static_cast<int>(random.below(8));
    const int white = std::min(3, knights / 2);
    const Position goal = randomPosition(random, board, white, knights - white);
    const auto layers = Reference({board, goal, goal}, 30'000).layers();

    for (int distance = 1; distance < std::min(static_cast<int>(layers.size()), 25); ++distance) {
      const Position start = layers[distance][random.below(layers[distance].size())];
      const Puzzle puzzle{board, start, goal};
      CAPTURE(writePosition(board, start), writePosition(board, goal));
      const int matching = MatchingHeuristic(puzzle).at(start).moves;
      REQUIRE(MatchingCache(puzzle).at(start) == matching);
      REQUIRE(Flow(board, start.white, goal.white).length() +
                  Flow(board, start.black, goal.black).length() ==
              matching);

      FlowSearch search(puzzle, {.maxNodes = 30'000});
      search.runToEnd();
      REQUIRE(search.result().lowerBound <= distance);
      if (search.result().status == Status::Undecided) continue;
      requireSolved(puzzle, search.result(), distance);
      ++solved;
      overTheMatching += distance > matching ? 1 : 0;
    }
  }
  REQUIRE(solved > 500);
  REQUIRE(overTheMatching > 100);
}

TEST_CASE("the flow search agrees with an exhaustive search, on crowded colour swaps") {
  Random random(17);
  int farOverTheMatching = 0;
  for (int round = 0; round < 300; ++round) {
    const Board board = boardWithHoles(random, 3, 4 + round % 2);
    const Position start = crowdedPosition(random, board);
    const Puzzle puzzle{board, start, start.withColoursSwapped()};
    CAPTURE(writePosition(board, start));
    const std::optional<int> distance = distanceOfSwap(puzzle);
    if (!distance) continue;

    FlowSearch search(puzzle, {.maxNodes = 100'000});
    search.runToEnd();
    REQUIRE(search.result().lowerBound <= *distance);
    if (search.result().status == Status::Undecided) continue;
    requireSolved(puzzle, search.result(), *distance);
    farOverTheMatching += *distance >= MatchingHeuristic(puzzle).at(start).moves + 6 ? 1 : 0;
  }
  REQUIRE(farOverTheMatching > 20);
}

TEST_CASE("the flow search can be chosen under the free rules, and says why it gives up") {
  const SolveOptions flow{Algorithm::Flow};
  Puzzle guarini = puzzleOf("1*1/***/0*0");
  const Result result = solve(guarini, flow, warmCache());
  requireSolved(guarini, result, 16);
  REQUIRE(result.algorithm == Algorithm::Flow);
  requireSolved(puzzleOf(sample), solve(puzzleOf(sample), flow, warmCache()), 7);

  FlowSearch tooLong(guarini, {});
  tooLong.resume({}, Flow::maxLength + 1);
  tooLong.runToEnd();
  REQUIRE(tooLong.result().status == Status::Undecided);
  REQUIRE(tooLong.result().reason->code() == "flow-gave-up");

  REQUIRE_FALSE(checkOptions(guarini, flow));
  for (const RuleSet rules : {RuleSet::Runs, RuleSet::WhiteFirst}) {
    guarini.rules = rules;
    REQUIRE(checkOptions(guarini, flow)->code() == "flow-needs-free-rules");
  }
}

}  // namespace knights::test
