#include "knights/formula/table_survey.hpp"

#include <algorithm>
#include <cstdlib>

namespace knights {
namespace {

// A group's number is its misplaced white knights, plus this for each misplaced black one.
constexpr int perBlack = 32;
constexpr std::size_t groupsPerSquare = perBlack * perBlack;

}  // namespace

TableSurvey::TableSurvey(const Puzzle& puzzle, const Budget& budget, UserHeuristic& heuristic,
                         Assessment& assessment)
    : Survey(heuristic, assessment),
      puzzle_(puzzle),
      limits_{.maxNodes = budget.maxNodes.value_or(UINT64_MAX)},
      builder_(completePattern, puzzle.goal),
      decoders_(Pattern::squareLimit),
      groups_(heuristic.onlyCounts() ? Pattern::squareLimit * groupsPerSquare : 0),
      block_{{completePattern.keyOf(puzzle.goal), Pattern::emptySquare(puzzle.goal)}} {
  if (!builder_.allocated()) assessment.reason = Message(phrase::outOfMemory);
  for (const Square empty : standard::board.squares) decoders_[empty] = decoderFor(empty);
  const double withMemo = static_cast<double>(memoryFor(puzzle.goal)) + puzzle.arrangements();
  if (groups_.empty() && 2 * withMemo <= static_cast<double>(budget.maxMemory))
    memo_.emplace(puzzle);
}

TableSurvey::Decoder TableSurvey::decoderFor(Square empty) const {
  Decoder decoder{};
  for (const Square square : standard::board.squares - SquareSet::of(empty)) {
    const Key mask = completePattern.bit(square == standard::centre ? empty : square);
    if (standard::board.jumpsFrom(empty).has(square)) decoder.jumpers |= mask;
    const int bit = std::countr_zero(mask);
    for (unsigned byte = 0; byte < 256; ++byte) {
      const bool black = (byte >> bit % 8 & 1) != 0;
      if (black) decoder.black[bit / 8][byte].add(square);
      if ((black ? puzzle_.goal.black : puzzle_.goal.white).has(square)) continue;
      decoder.group[bit / 8][byte] += black ? perBlack : 1;
    }
  }
  return decoder;
}

std::uint64_t TableSurvey::memoryFor(const Position& goal) {
  constexpr std::uint64_t besideTheTable = 4 * megabyte;
  const auto [kept, whileBuilding] = TableBuilder::memoryFor(completePattern, goal);
  return kept + whileBuilding + besideTheTable;
}

bool TableSurvey::advance(Work& work) {
  constexpr std::uint64_t groupedAtOnce = 256;
  // Most counterexamples lie near the goal, and should not wait for tables.
  constexpr std::uint64_t beforeTabulating = 100'000;
  const int cost = (memo_ ? 1 : 3) * heuristic_.cost();
  while (!ended() && !work.spent()) {
    const std::uint64_t nodesLeft = limits_.maxNodes - assessment_.positions;
    if (next_ == block_.size()) {
      block_.clear();
      next_ = 0;
      distance_ = static_cast<int>(builder_.layers().size());
      Work oneBlock(1);
      builder_.advanceLayer(oneBlock, this);
      work.spend(TableBuilder::workPerBlock);
      if (builder_.done()) assessment_.status = Status::Solved;
    } else if (nodesLeft == 0) {
      assessment_.reason = limits_.nodesRanOut();
    } else if (!tabulated_ && assessment_.positions >= beforeTabulating) {
      tabulated_ = heuristic_.tabulate(work);
    } else if (groups_.empty()) {
      work.spend(cost);
      examineNext();
    } else {
      work.spend(groupedAtOnce);
      examineGrouped(
          std::min<std::size_t>(block_.size(), next_ + std::min(nodesLeft, groupedAtOnce)));
    }
  }
  return ended();
}

Progress TableSurvey::progress() const {
  const auto all = static_cast<std::uint64_t>(puzzle_.arrangements());
  return {.nodes = assessment_.positions,
          .memory = memoryFor(puzzle_.goal) + (memo_ ? all : 0),
          .percent = static_cast<int>(100 * assessment_.positions / all)};
}

// Adds the block's positions up to `end`. It examines only those that have something new to show:
// a move that their group has not made yet, the first of a layer, or the first counterexample.
void TableSurvey::examineGrouped(std::size_t end) {
  for (; next_ < end; ++next_) {
    const auto [key, empty] = block_[next_];
    const Decoder& decoder = decoders_[empty];
    Group& group = groups_[empty * groupsPerSquare + decoder.group[0][key & 255] +
                           decoder.group[1][key >> 8 & 255] + decoder.group[2][key >> 16]];
    const Key unseen = (key & ~group.seenBlack) | (~key & ~group.seenWhite);
    const bool layerBegun = std::cmp_greater(assessment_.layers.size(), distance_);
    if ((decoder.jumpers & unseen) != 0 || !layerBegun ||
        (group.estimate > distance_ && !assessment_.counterexample)) {
      group = {examine({key, empty}), group.seenBlack | key, group.seenWhite | ~key};
    } else {
      assessment_.layers.back().add(group.estimate, distance_);
      ++assessment_.positions;
    }
  }
}

// Where the goal is its own mirror image, the builder follows each position with its image. To a
// heuristic that treats the colours alike, the image and its moves show nothing new.
void TableSurvey::examineNext() {
  const Reached reached = block_[next_++];
  if (builder_.table().layout().stored().has(reached.empty) || !heuristic_.colourBlind()) {
    lastEstimate_ = examine(reached);
    return;
  }
  if (memo_) memo_->at(reached.key, reached.empty, [this] { return lastEstimate_; });
  assessment_.layers.back().add(lastEstimate_, distance_);
  ++assessment_.positions;
}

// Adds a position and its moves to the assessment, and returns its estimate.
int TableSurvey::examine(Reached reached) {
  const TwoColours position = positionOf(reached);
  const int own = estimateOf(reached, distance_);
  assessment_.addPosition({position, own, distance_, puzzle_.rules});

  for (const Square from : standard::board.jumpsFrom(reached.empty)) {
    if (assessment_.inconsistency) break;
    const Move move{from, reached.empty};
    const Reached next{completePattern.keyAfter(reached.key, position, move), from};
    // A move outward is tried later, as the way back from the farther position. A group's moves
    // are all tried now, since the farther position may not be examined.
    const bool outward = !builder_.hasReached(next.key, from);
    if (outward && groups_.empty()) continue;
    const int neighbours = estimateOf(next, distance_ + (outward ? 1 : -1));
    if (std::abs(own - neighbours) <= 1) continue;
    assessment_.addMove({position, move, own, neighbours, puzzle_.rules});
    assessment_.addMove({positionOf(next), move.reversed(), neighbours, own, puzzle_.rules});
  }
  return own;
}

TwoColours TableSurvey::positionOf(Reached reached) const {
  const auto [key, empty] = reached;
  const auto& blackOf = decoders_[empty].black;
  const SquareSet black =
      blackOf[0][key & 255] | blackOf[1][key >> 8 & 255] | blackOf[2][key >> 16];
  return {standard::board.squares - black - SquareSet::of(empty), black};
}

int TableSurvey::estimateOf(Reached reached, int distance) {
  const auto workOut = [&] {
    return heuristic_.at({positionOf(reached), puzzle_.rules, distance});
  };
  return memo_ ? memo_->at(reached.key, reached.empty, workOut) : workOut();
}

}  // namespace knights
