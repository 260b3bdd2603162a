#include "knights/standard/perimeter.hpp"
#include "support.hpp"

namespace knights::test {

TEST_CASE("the perimeter agrees with the complete table on both sides of its limit") {
  GoalTables tables(standard::goal);
  tables[Tier::Complete].runToEnd();
  Random random(8);
  for (const int limit : {10, 15}) {
    Perimeter perimeter(limit);
    runInSlices(perimeter, 7);
    REQUIRE(perimeter.progress().memory <= Perimeter::mostMemory);
    for (int walk = 0; walk < 500; ++walk) {
      Position position = standard::goal;
      for (int step = 0; step < 40; ++step) {
        const int distance = tables[Tier::Complete].table().distance(position);
        REQUIRE(perimeter.distanceOf(position).value_or(-1) == (distance <= limit ? distance : -1));
        std::vector<Move> moves;
        for (LegalMoves legal(standard::board, position); !legal.done();)
          moves.push_back(legal.next());
        position = position.after(moves[random.below(moves.size())]);
      }
    }
  }
}

// A bucket that overflowed would lose a position or spoil another's, so this leaves none out.
TEST_CASE("the perimeter is right for every position within its limit, and in the layer past it") {
  struct Checker final : TableBuilder::Listener {
    void reached(Key key, Square empty) override {
      const Position position = completePattern.positionOf(key, empty);
      ++(perimeter->distanceOf(position) == expected ? right : wrong);
    }
    const Perimeter* perimeter = nullptr;
    std::optional<int> expected;
    int right = 0;
    int wrong = 0;
  };
  for (const auto& [limit, positions] : {std::pair{10, 122'208}, {15, 2'896'224}}) {
    Perimeter perimeter(limit);
    perimeter.runToEnd();
    Checker checker;
    checker.perimeter = &perimeter;
    TableBuilder builder(completePattern, standard::goal);
    for (int distance = 1; distance <= limit + 1; ++distance) {
      checker.expected = distance <= limit ? std::optional(distance) : std::nullopt;
      Work work(INT64_MAX);
      builder.advanceLayer(work, &checker);
    }
    CHECK(checker.wrong == 0);
    CHECK(checker.right == positions);
  }
}

}  // namespace knights::test
