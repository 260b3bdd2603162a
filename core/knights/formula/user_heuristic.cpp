#include "knights/formula/user_heuristic.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "knights/formula/formula.hpp"
#include "knights/formula/phrases.hpp"
#include "knights/heuristics/matching.hpp"
#include "knights/model/writer.hpp"
#include "knights/search/retrograde.hpp"
#include "knights/solver/phrases.hpp"
#include "knights/standard/pattern_heuristic.hpp"

namespace knights {
namespace {

// Rounded down, and from 0 to the largest.
int wholeMoves(double value) {
  return value > 0 ? static_cast<int>(roundedDown(std::min<double>(value, UserHeuristic::largest)))
                   : 0;
}

// The sum of each knight's jumps to the nearest of `homes`, looked up a row of the grid at a time.
class NearestSum {
 public:
  NearestSum(const Board& board, SquareSet homes) {
    std::array<int, gridSize> jumps;
    jumps.fill(KnightDistances::unreachable);
    for (const Square home : homes) {
      const KnightDistances distances(board, home);
      for (const Square square : board.squares) {
        jumps[square] = std::min(jumps[square], distances.to(square));
      }
    }
    for (int row = 0; row < maxSide; ++row) {
      for (unsigned bits = 1; bits < 256; ++bits) {
        byRow_[row][bits] = static_cast<std::uint16_t>(
            byRow_[row][bits & (bits - 1)] + jumps[squareAt(row, std::countr_zero(bits))]);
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

        nearest_{{{puzzle.board, puzzle.goal.white}, {puzzle.board, puzzle.goal.black}}} {
    if (formula_.uses(Term::Matching)) matching_.emplace(puzzle);
    if (formula_.uses(Term::Pattern) ||
        (formula_.uses(Term::Exact) && completeTableServes(puzzle))) {
      tables_ = cache.tablesFor(puzzle.goal, budget.maxMemory);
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
           price(Term::Matching, 4 * MatchingHeuristic::costFor(puzzle_.goal));
  }

  [[nodiscard]] bool onlyCounts() const override {
    return !formula_.uses(Term::Nearest) && !formula_.uses(Term::Matching) &&
           !formula_.uses(Term::Pattern) && !formula_.uses(Term::Exact);
  }

 private:
  // Returns false if `work` was spent first.
  bool build(Tier tier, Work& work) {
    TableSet& tables = (*tables_)[tier];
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
    measures[Term::White] = (position.white - goal.white).size();
    measures[Term::Black] = (position.black - goal.black).size();
    measures[Term::Misplaced] = measures[Term::White] + measures[Term::Black];
    if (puzzle_.rules != RuleSet::Runs) measures.parity = oddDistance(position, goal) ? 1 : 0;
    if (formula_.uses(Term::Differing)) {
      measures[Term::Differing] =
          measures[Term::Misplaced] + (goal.knights() - position.knights()).size();
    }
    if (formula_.uses(Term::Nearest)) {
      measures[Term::Nearest] = nearest_[0].of(position.white) + nearest_[1].of(position.black);
    }
    if (formula_.uses(Term::Matching)) {
      measures[Term::Matching] = matching_->at(position);
    }
    if (formula_.uses(Term::Pattern)) {
      measures[Term::Pattern] =
          PatternHeuristic((*tables_)[Tier::LargePatterns]).at(position).moves;
    }
    if (formula_.uses(Term::Exact)) measures[Term::Exact] = distanceOf(state);
    return measures;
  }

  [[nodiscard]] int distanceOf(const State& state) const {
    const Position& position = state.position;
    if (state.distance) return *state.distance;
    if (!retrograde_) return (*tables_)[Tier::Complete].table().distance(position);
    // Under turns, the retrograde search keeps the positions apart by who will be to move at the
    // goal.
    const bool other = oddDistance(position, puzzle_.goal) == (state.rules == puzzle_.rules);
    const VisitedSet& visited = retrograde_->visitedFor(other ? 1 : 0);
    const std::optional<std::size_t> number = visited.find(position);
    if (!number) return largest;
    int distance = 0;
    while (visited.startOf(distance + 1) <= *number) ++distance;
    return distance;
  }

  Formula formula_;
  Puzzle puzzle_;
  Limits limits_;

  std::array<NearestSum, 2> nearest_;  // white, then black
  std::optional<MatchingCache> matching_;
  std::shared_ptr<GoalTables> tables_;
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
  if (parsed->uses(Term::Pattern) && !tablesServe(puzzle)) {
    return aboutFormula(parsed->columnOf(Term::Pattern), phrase::noPatterns);
  }
  return {std::make_unique<FormulaHeuristic>(*parsed, puzzle, budget, cache)};
}

std::unique_ptr<UserHeuristic> makeHeuristic(EstimateFunction function, const Puzzle& puzzle) {
  return std::make_unique<FunctionHeuristic>(std::move(function), puzzle.board);
}

}  // namespace knights
