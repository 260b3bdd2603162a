#include "knights/watch/watch.hpp"

#include <array>

#include "knights/interface/watch_report.hpp"
#include "support.hpp"

namespace knights::test {
namespace {

using watch::Recording;
using watch::Watch;

const std::string eightMoves = "11111/0*101/00011/10001/01000";
const std::string fifteenMoves = "11111/01100/00101/*0001/00110";

constexpr SolveOptions bfs{Algorithm::Bfs};
constexpr SolveOptions bidirectional{Algorithm::Bidirectional};
constexpr SolveOptions misplaced{Algorithm::Ida, HeuristicKind::Misplaced};
constexpr SolveOptions matching{Algorithm::Ida, HeuristicKind::Matching};
constexpr SolveOptions pattern{Algorithm::Ida, HeuristicKind::Pattern};
constexpr SolveOptions aStar{Algorithm::AStar, HeuristicKind::Misplaced};

watch::Subject lessonOn(const Puzzle& puzzle, std::string_view name, SolveOptions options = {}) {
  options.algorithm = Algorithm::Ida;
  options.custom = watch::lessonNamed(name);
  return {puzzle, options};
}

std::string frameAt(Watch& search, std::uint64_t step) {
  search.aimAt(step);
  search.runToEnd();
  JsonWriter json;
  watch::writeFrame(json.beginObject(), search);
  return json.endObject().take();
}

void runThrough(Watch& search) {
  search.aimAt(Watch::lastStep);
  search.runToEnd();
}

// Counted from the events alone, and not by the search.
std::uint64_t nodesIn(const watch::Snapshot& snapshot) {
  std::uint64_t nodes = snapshot.lists.generated;
  for (const auto& iteration : snapshot.tree.iterations()) nodes += iteration.nodes;
  for (const std::size_t side : {0, 1}) {
    for (const auto& layer : snapshot.frontiers.side(side).layers) {
      nodes += layer.size + layer.dropped;
    }
    --nodes;  // its origin
  }
  return nodes;
}

TEST_CASE("an observed search generates the same nodes as the solver, and finds the same moves") {
  for (const Puzzle& puzzle : {puzzleOf(sample), puzzleOf(eightMoves), puzzleOf(standardGoal),
                               puzzleOf("111/***/000"), puzzleOf("1*1/***/0*0")}) {
    for (const SolveOptions& options : {bfs, bidirectional, misplaced, matching, pattern, aStar}) {
      if (options.heuristic == HeuristicKind::Pattern && !tablesServe(puzzle)) continue;
      const Result expected = solve(puzzle, options, warmCache());
      REQUIRE(expected.status == Status::Solved);

      Watch search({puzzle, options}, warmCache());
      runThrough(search);
      CHECK(nodesIn(search.snapshot()) == expected.nodes);
      CHECK(search.run().result().nodes == expected.nodes);
      CHECK(search.run().result().moves == expected.moves);
    }
  }
}

TEST_CASE("a step looks the same however it was reached") {
  const SolveOptions depthFirst{.algorithm = Algorithm::Dfs, .budget = {.maxNodes = 20'000}};
  for (const SolveOptions& options : {misplaced, bfs, bidirectional, depthFirst}) {
    const watch::Subject subject{
        puzzleOf(options.algorithm == Algorithm::Bfs ? eightMoves : fifteenMoves), options};
    Watch wanderer(subject, warmCache());
    runThrough(wanderer);
    const std::uint64_t last = wanderer.step();
    REQUIRE(wanderer.recording().forgot(0));

    // Both sides of the edge of the window are among these.
    const std::uint64_t edge = last + 1 - Recording::window + Recording::detail;
    for (const std::uint64_t step : {last - 1, edge, edge - 1, last, std::uint64_t{0}, last / 2,
                                     std::uint64_t{300}, std::uint64_t{299}}) {
      Watch direct(subject, warmCache());
      CHECK(frameAt(wanderer, step) == frameAt(direct, step));
      CHECK(wanderer.step() == step);
    }
  }
}

TEST_CASE("skipping goes to the first step of each iteration, and then to the end") {
  Watch search({puzzleOf(fifteenMoves)}, warmCache());
  search.runToEnd();
  for (int limit = 7; limit <= 15; limit += 2) {
    REQUIRE(search.snapshot().kind == watch::Event::Kind::Iteration);
    CHECK(search.snapshot().tree.iterations().back().threshold == limit);
    search.aimAtRoundAfter(search.step());
    runInSlices(search, 1);
  }
  CHECK(search.snapshot().kind == watch::Event::Kind::End);
}

TEST_CASE("the tree stays small, and its folded branches keep the count") {
  Watch search({puzzleOf(hardest)}, warmCache());
  for (std::uint64_t step = 1; step < 5'000'000; step = step * 3 + 1) {
    search.aimAt(step);
    search.runToEnd();
    const watch::Tree tree = search.snapshot().tree;
    const auto& nodes = tree.nodes();
    const auto limit = static_cast<std::size_t>(tree.iterations().back().threshold);
    CHECK(nodes.size() <= Recording::detail + 8 * (limit + 1));

    std::uint64_t count = nodes.size() - 1;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const bool unfolded = i + 1 < nodes.size() && nodes[i + 1].parent == i;
      if (!unfolded) count += nodes[i].below;
    }
    CHECK(count == tree.iterations().back().nodes);
  }
}

TEST_CASE("with no bound, the limit rises by one and the solution is a shortest one") {
  Watch search(lessonOn(puzzleOf(eightMoves), "no-bound"), warmCache());
  runThrough(search);
  requireSolved(search.puzzle(), search.run().result(), 8);
  CHECK(search.snapshot().tree.iterations().size() == 9);
}

TEST_CASE("the mistaken bound refuses each position at the limit, and its results prove nothing") {
  const watch::Subject near = lessonOn(puzzleOf("11111/01111/00011/00001/0*000"), "count-empty");
  CHECK(near.options.custom->estimate(near.puzzle, near.puzzle.start) == 2);
  for (const auto& row : fixtureRows("positions.tsv")) {
    const int distance = std::stoi(row[1]);
    if (distance == 0 || distance > 15) continue;
    for (const int limit : {distance, distance + 1}) {
      watch::Run run(lessonOn(puzzleOf(row[0]), "count-empty", {.maxMoves = limit}), warmCache());
      run.runToEnd();
      const Result claim = run.claim().value_or(Result{});
      CHECK(claim.status == (limit == distance ? Status::BeyondLimit : Status::Solved));
      CHECK(claim.lowerBound == distance + 1);
      CHECK(run.result().status == Status::Undecided);
      CHECK(run.result().lowerBound == 0);
      CHECK_FALSE(run.result().moves);
    }
  }
}

TEST_CASE("a watched search ends on its budget, or when the puzzle is proved unsolvable") {
  const auto statusOf = [](const watch::Subject& subject) {
    Watch search(subject, warmCache());
    CHECK(frameAt(search, Watch::lastStep).find(R"("event":"end")") != std::string::npos);
    return search.run().result().status;
  };
  const Puzzle ring = puzzleOf("1*1/***/0*0", "1*0/***/0*1");
  const Puzzle cutOff = puzzleOf("***/*1*/**0", "***/*0*/**1");
  CHECK(statusOf({puzzleOf(hardest),
                  {.algorithm = Algorithm::Bfs, .budget = {.maxMemory = megabyte}}}) ==
        Status::Undecided);
  CHECK(statusOf({puzzleOf(sample), {Algorithm::Ida, HeuristicKind::Misplaced, 2}}) ==
        Status::BeyondLimit);
  CHECK(statusOf({ring, bfs}) == Status::Unsolvable);
  CHECK(statusOf({ring, bidirectional}) == Status::Unsolvable);
  CHECK(statusOf({ring, aStar}) == Status::Unsolvable);
  CHECK(statusOf({ring, {Algorithm::Dfs}}) == Status::Unsolvable);
  CHECK(statusOf({cutOff, matching}) == Status::Unsolvable);
}

}  // namespace
}  // namespace knights::test
