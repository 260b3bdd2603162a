#include "knights/formula/user_heuristic.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "knights/formula/formula.hpp"
#include "knights/formula/phrases.hpp"
#include "knights/formula/term_tables.hpp"
#include "knights/heuristics/matching.hpp"
#include "knights/heuristics/misplaced.hpp"
#include "knights/heuristics/pattern_sum.hpp"
#include "knights/model/writer.hpp"
#include "knights/search/retrograde.hpp"

namespace knights {
namespace {

// Rounded down, and from 0 to the largest.
int wholeMoves(double value) {
  return value > 0 ? static_cast<int>(roundedDown(std::min<double>(value, UserHeuristic::largest)))
                   : 0;
}

// The sum of the pieces' distances, looked up a row of the grid at a time.
class NearestSum {
 public:
  explicit NearestSum(const Distances& distances) {
    for (int row = 0; row < maxSide; ++row) {
      for (unsigned bits = 1; bits < 256; ++bits) {
        byRow_[row][bits] = static_cast<std::uint16_t>(
            byRow_[row][bits & (bits - 1)] + distances.to(squareAt(row, std::countr_zero(bits))));
      }
    }
  }

  [[nodiscard]] int of(SquareSet knights) const {
    int sum = 0;
    for (int row = 0; row < maxSide; ++row)
      sum += byRow_[row][knights.bits() >> row * maxSide & 255];
    return sum;
  }

 private:
  std::array<std::array<std::uint16_t, 256>, maxSide> byRow_{};
};

class FormulaHeuristic final : public UserHeuristic {
 public:
  FormulaHeuristic(Formula formula, const Puzzle& puzzle, const Budget& budget, TableCache& cache)
      : formula_(std::move(formula)),
        puzzle_(puzzle),
        limits_(budget.limits(VisitedSet::cost)),
        misplaced_(puzzle, false),
        parity_(factsOf(puzzle).parity && puzzle.rules != RuleSet::Runs) {
    const PieceSet& pieces = puzzle.board.pieces;
    for (PieceKind kind = 0; formula_.uses(Term::Nearest) && kind < pieces.kinds; ++kind) {
      const SquareSet ends =
          puzzle.goal.squaresOf(kind) | (puzzle.spare(kind) > 0 ? puzzle.free : SquareSet());
      nearest_.emplace_back(Distances(puzzle.board, pieces.pieceOf(kind), ends));
    }
    if (formula_.uses(Term::Matching)) matching_.emplace(puzzle);
    if (tablesServe(puzzle) && (formula_.uses(Term::Pattern) || formula_.uses(Term::Exact))) {
      tables_ = cache.tablesFor(puzzle.goal, budget.maxMemory);
    } else if (formula_.uses(Term::Pattern)) {
      patterns_ = cache.patternsFor(puzzle);
    }
  }

  bool prepare(Work& work, bool distancesGiven) override {
    if (formula_.uses(Term::Pattern) && !build(Tier::LargePatterns, work)) return false;
    if (shortfall_ || !formula_.uses(Term::Exact) || distancesGiven) return true;
    if (completeTableServes(puzzle_)) return build(Tier::Complete, work);

    if (!retrograde_)
      building_ = (retrograde_ = std::make_unique<RetrogradeSearch>(puzzle_, limits_)).get();
    if (!retrograde_->advance(work)) return false;
    shortfall_ = retrograde_->result().reason;
    return true;
  }

  [[nodiscard]] Progress progress() const override {
    if (building_ == nullptr) return {};
    Progress now = building_->progress();
    now.phase = Progress::Phase::Table;
    now.lowerBound = 0;
    return now;
  }

  // Without the memory, a term is only slower.
  bool tabulate(Work& work) override {
    const bool matches = formula_.uses(Term::Matching);
    const TableSet* const patterns =
        formula_.uses(Term::Pattern) ? &(*tables_)[Tier::LargePatterns] : nullptr;
    const std::uint64_t bytes = (matches ? MatchingTable::memory : 0) +
                                (patterns != nullptr ? PatternTable::memoryFor(*patterns) : 0);
    if (bytes > limits_.maxMemory / 2) return true;
    const auto fill = [&work](auto& table, const auto& source) {
      if (!table) table.emplace(source);
      if (table->allocated() && !table->advance(work)) return false;
      if (!table->allocated()) table.reset();
      return true;
    };
    return (!matches || fill(matchingTable_, puzzle_.goal)) &&
           (patterns == nullptr || fill(patternTable_, *patterns));
  }

  int at(const State& state) override {
    const Formula::Outcome outcome = formula_.evaluate(measure(state));
    if (outcome.zeroDivision > 0 && !error_) {
      error_ = aboutFormula(outcome.zeroDivision, phrase::divisionByZero,
                            {writePosition(puzzle_.board, state.position)});
    }
    return wholeMoves(outcome.value);
  }

  [[nodiscard]] int cost() const override {
    const auto price = [this](Term term, int units) { return formula_.uses(term) ? units : 0; };
    return 3 + formula_.steps() / 8 + price(Term::Pattern, 8) + price(Term::Exact, 20) +
           price(Term::Matching, 4 * MatchingHeuristic::costFor(puzzle_));
  }

  [[nodiscard]] bool onlyCounts() const override {
    return !formula_.uses(Term::Nearest) && !formula_.uses(Term::Matching) &&
           !formula_.uses(Term::Pattern) && !formula_.uses(Term::Exact);
  }
  [[nodiscard]] bool colourBlind() const override {
    return !formula_.uses(Term::White) && !formula_.uses(Term::Black);
  }

 private:
  // Returns false if `work` was spent first.
  bool build(Tier tier, Work& work) {
    Tables& tables = tables_ ? static_cast<Tables&>((*tables_)[tier]) : (*patterns_)[tier];
    building_ = &tables;
    if (tables.peakMemory() > limits_.maxMemory) {
      shortfall_ = limits_.memoryRanOut();
    } else if (!tables.advance(work)) {
      return false;
    } else if (!tables.ready()) {
      shortfall_ = Message(phrase::outOfMemory);
    }
    return true;
  }

  Measures measure(const State& state) {
    const Position& position = state.position;
    const Position& goal = puzzle_.goal;
    Measures measures;
    const SquareSet misplaced = misplaced_.misplacedIn(position);
    measures[Term::White] = (misplaced & sideOf(position, 0)).size();
    measures[Term::Black] = (misplaced & sideOf(position, 1)).size();
    measures[Term::Misplaced] =
        puzzle_.free.empty() ? misplaced.size() : misplaced_.at(position).moves;
    if (parity_) measures.parity = oddDistance(position, goal) ? 1 : 0;
    if (formula_.uses(Term::Differing)) {
      measures[Term::Differing] = (position.differingFrom(goal) - puzzle_.free).size();
    }
    for (std::size_t kind = 0; kind < nearest_.size(); ++kind) {
      measures[Term::Nearest] +=
          nearest_[kind].of(position.squaresOf(static_cast<PieceKind>(kind)));
    }
    if (formula_.uses(Term::Matching)) {
      measures[Term::Matching] =
          matchingTable_ ? matchingTable_->at(position) : matching_->at(position);
    }
    if (formula_.uses(Term::Pattern)) measures[Term::Pattern] = patternOf(position);
    if (formula_.uses(Term::Exact)) measures[Term::Exact] = distanceOf(state);
    return measures;
  }

  int patternOf(const Position& position) {
    if (patternTable_) return patternTable_->at(position);
    if (tables_) return (*tables_)[Tier::LargePatterns].lookups().at(position).largestDistance();
    if (!sum_) sum_.emplace(puzzle_, (*patterns_)[Tier::LargePatterns]);
    return sum_->at(position).moves;
  }

  // White's pieces or Black's. Among further colours, those are the ones numbered 0 and 1.
  [[nodiscard]] SquareSet sideOf(const Position& position, int side) const {
    const PieceSet& pieces = puzzle_.board.pieces;
    if (pieces.sided()) return side == 0 ? position.white : position.black;
    for (PieceKind kind = 0; kind < std::min<PieceKind>(2, pieces.kinds); ++kind) {
      if (pieces.labels[kind] == side) return position.squaresOf(kind);
    }
    return {};
  }

  [[nodiscard]] int distanceOf(const State& state) const {
    const Position& position = state.position;
    if (state.distance) return *state.distance;
    if (!retrograde_) return (*tables_)[Tier::Complete].table().distance(position);
    Position sought = position;
    sought.turned = state.rules != puzzle_.rules;
    const VisitedSet& visited = retrograde_->visited();
    const std::optional<std::size_t> number = visited.find(sought);
    if (!number) return largest;
    int distance = 0;
    while (visited.startOf(distance + 1) <= *number) ++distance;
    return distance;
  }

  Formula formula_;
  Puzzle puzzle_;
  Limits limits_;
  MisplacedHeuristic misplaced_;
  bool parity_;
  std::vector<NearestSum> nearest_;  // by kind
  std::optional<MatchingCache> matching_;
  std::shared_ptr<GoalTables> tables_;       // of the 5×5 board
  std::shared_ptr<PatternLadder> patterns_;  // of any other
  std::optional<PatternSum> sum_;
  std::optional<MatchingTable> matchingTable_;
  std::optional<PatternTable> patternTable_;
  std::unique_ptr<RetrogradeSearch> retrograde_;  // gives `exact` where the tables do not
  const PausableTask* building_ = nullptr;
};

class FunctionHeuristic final : public UserHeuristic {
 public:
  FunctionHeuristic(EstimateFunction function, const Board& board)
      : function_(std::move(function)), board_(board) {}

  int at(const State& state) override {
    if (error_) return 0;
    const std::string text = writePosition(board_, state.position);
    const double value = function_(text);
    if (std::isnan(value)) error_ = Message(phrase::estimateFailed, {text});
    return wholeMoves(value);
  }

  [[nodiscard]] int cost() const override { return 100; }

 private:
  EstimateFunction function_;
  Board board_;
};

}  // namespace

Expected<std::unique_ptr<UserHeuristic>> makeHeuristic(std::string_view formula,
                                                       const Puzzle& puzzle, const Budget& budget,
                                                       TableCache& cache) {
  const Expected<Formula> parsed = Formula::parse(formula);
  if (!parsed) return parsed.error();
  return {std::make_unique<FormulaHeuristic>(*parsed, puzzle, budget, cache)};
}

std::unique_ptr<UserHeuristic> makeHeuristic(EstimateFunction function, const Puzzle& puzzle) {
  return std::make_unique<FunctionHeuristic>(std::move(function), puzzle.board);
}

}  // namespace knights
