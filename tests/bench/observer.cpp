// Runs one search with no observer, for observer.js, and prints its node count.
#include <iostream>
#include <string_view>

#include "knights/bounds/misplaced_bound.hpp"
#include "knights/notation/position_reader.hpp"
#include "knights/search/bidirectional.hpp"
#include "knights/search/breadth_first.hpp"
#include "knights/search/ida_star.hpp"

int main(int count, char** words) {
  using namespace knights;
  if (count != 3) return 2;
  Warnings warnings;
  const Expected<Setup> start = readPosition(words[2], warnings);
  if (!start) return 2;

  const Puzzle puzzle = standard::puzzle(start->position);
  const auto run = [](Search&& search) {
    search.runToEnd();
    std::cout << search.result().nodes;
  };
  const std::string_view name = words[1];
  if (name == "ida") run(IdaStar(puzzle, {}, MisplacedBound(puzzle.goal)));
  if (name == "bfs") run(BreadthFirst(puzzle, {}));
  if (name == "bidirectional") run(Bidirectional(puzzle, {}));
}
