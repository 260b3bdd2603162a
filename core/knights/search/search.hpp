#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "knights/base/message.hpp"
#include "knights/base/task.hpp"
#include "knights/model/rules.hpp"
#include "knights/search/phrases.hpp"

namespace knights {

enum class Status : std::uint8_t {
  Solved,       // the moves are a shortest solution
  BeyondLimit,  // proved: nothing within maxMoves solves it
  Unsolvable,   // proved: nothing solves it
  Undecided,    // the budget ran out, or this search cannot tell
  Found,        // the moves are a solution, and nothing says that it is a shortest one
};

enum class Algorithm : std::uint8_t;  // in solver/options.hpp

inline constexpr std::uint64_t megabyte = 1 << 20;

struct Limits {
  static constexpr int noMoveLimit = 1'000'000'000;

  int maxMoves = noMoveLimit;
  std::uint64_t maxNodes = UINT64_MAX;
  std::uint64_t maxMemory = 512 * megabyte;

  [[nodiscard]] Message nodesRanOut() const { return Message(phrase::nodeBudget, {maxNodes}); }
  [[nodiscard]] Message memoryRanOut() const {
    return Message(phrase::memoryBudget, {maxMemory / megabyte});
  }
};

struct Result {
  Status status = Status::Undecided;
  std::optional<std::vector<Move>> moves;  // when Undecided, the best solution found, if any
  int lowerBound = 0;                      // proved: no solution is shorter
  Algorithm algorithm{};                   // the search that gave the lower bound
  std::uint64_t nodes = 0;                 // positions generated, the start aside
  std::optional<Message> reason;           // why it is Unsolvable or Undecided
  bool starved = false;  // a search that worked on it was refused memory by the machine
  std::optional<int> pickups = std::nullopt;  // of the moves, if few were asked for
};

// What all searches share: a puzzle, the limits, and the ways to end.
class Search : public PausableTask {
 public:
  [[nodiscard]] Progress progress() const override {
    return {.nodes = result_.nodes, .lowerBound = result_.lowerBound, .memory = memory()};
  }
  [[nodiscard]] const Result& result() const { return result_; }

  // Goes on under other limits, knowing that no solution is shorter than `lowerBound`. A search
  // that stopped at its limit on memory continues from there, if the new limit allows.
  void resume(const Limits& limits, int lowerBound);

 protected:
  // A puzzle whose start is a goal is solved at once.
  Search(const Puzzle& puzzle, const Limits& limits);
  // For a search that has no one position to look for.
  explicit Search(const Limits& limits) : limits_(limits) {}

  [[nodiscard]] virtual std::uint64_t memory() const = 0;

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] bool ended() const { return ended_; }

  // Counts a generated position. At the limit on nodes, it ends the search and returns false.
  bool countNode() {
    if (result_.nodes == limits_.maxNodes) return endOnNodes();
    ++result_.nodes;
    return true;
  }
  // Ends the search if an allocation has failed, or if it holds more than its limit. Returns
  // `allocated`: a search that is only over its limit finishes its step, so that it can resume.
  bool checkMemory(bool allocated = true);
  // Raises the lower bound. Past the limit on moves, it ends the search and returns false.
  bool proveAtLeast(int moves);

  // Lets another search or a solver work for this one, for at most `units`, and counts its nodes.
  // Returns whether it has ended.
  template <class Helper>
  bool delegate(Helper& helper, Work& work, std::uint64_t units = UINT64_MAX) {
    const std::uint64_t before = helper.result().nodes;
    const bool over = work.lend(helper, units);
    result_.nodes += helper.result().nodes - before;
    result_.algorithm = helper.result().algorithm;
    result_.starved = result_.starved || helper.result().starved;
    return over;
  }

  void keepSolution(std::vector<Move> moves) { result_.moves = std::move(moves); }
  void endSolved(std::vector<Move> moves);
  void endFound(std::vector<Move> moves);
  // Unsolvable, since all `count` positions that one end can reach have been visited.
  void endExhausted(Direction direction, std::size_t count);
  // Undecided, until resume() brings a higher limit on memory.
  void endOnMemory();
  void end(Status status, std::optional<Message> reason);

 private:
  bool endOnNodes();

  Puzzle puzzle_;
  Limits limits_;
  Result result_;
  bool ended_ = false;
  bool resumable_ = false;
};

class Queue;

// What a search did with a position that it generated.
enum class Fate : std::uint8_t {
  Kept,
  Cut,        // f is over the threshold, or over the limit on moves
  Duplicate,  // it has been reached before, by a way that is no longer
  Improved,   // it is on the open list, and this way is shorter
  Reopened,   // it was on the closed list, and this way is shorter
};

// Searches tell an observer what they do. This one does nothing, and compiles to nothing.
struct NoObserver {
  // IDA* starts again from the root with this threshold.
  static void iteration(int /*threshold*/) {}
  // A depth-first search has tried every move from the end of its path, and steps back.
  static void retreated() {}
  // A breadth-first search begins a layer. Its queues last as long as it does.
  static void layer(const Queue& /*growing*/) {}
  static void layer(const Queue& /*growing*/, const Queue& /*waiting*/) {}
  // A best-first search has moved `position` from its open list to its closed list.
  static void expanded(const Position& /*position*/, int /*g*/, int /*h*/) {}
  // `move` led to `position`, `g` moves from where the search began. `h` is 0 without a heuristic.
  static void generated(Move /*move*/, const Position& /*position*/, int /*g*/, int /*h*/,
                        Fate /*fate*/) {}
};

// The same way, walked from its other end.
std::vector<Move> reversed(const std::vector<Move>& moves);

}  // namespace knights
