#include "knights/solver/solver.hpp"

#include <algorithm>

#include "knights/board/knight_distances.hpp"
#include "knights/bounds/misplaced_bound.hpp"
#include "knights/notation/writer.hpp"
#include "knights/search/fewest_jumps.hpp"

namespace knights {
namespace {

// A knight never leaves its connected part of the board, so no part may have one too many.
std::optional<Message> findCutOff(const Board& board, SquareSet knights, SquareSet homes,
                                  const Phrase& phrase) {
  for (SquareSet unchecked = knights - homes; !unchecked.empty();) {
    const Square knight = unchecked.first();
    const SquareSet part = KnightDistances(board, knight).reachable();
    const int present = (knights & part).size();
    const int wanted = (homes & part).size();
    if (present > wanted) return Message(phrase, {writeSquare(board, knight), present, wanted});
    unchecked = unchecked - part;
  }
  return std::nullopt;
}

// A reason why the puzzle is unsolvable that needs no search, if there is one.
std::optional<Message> findObstacle(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const Position& start = puzzle.start;
  const Position& goal = puzzle.goal;
  if (start == goal) return std::nullopt;
  if (LegalMoves(board, start).done()) return Message(phrase::noLegalMove);
  if (firstMoves(puzzle).done()) return Message(phrase::firstSideStuck);
  if (auto white = findCutOff(board, start.white, goal.white, phrase::whiteCutOff)) return white;
  return findCutOff(board, start.black, goal.black, phrase::blackCutOff);
}

}  // namespace

Solver::Solver(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache,
               const SearchMaker* maker)
    : puzzle_(puzzle),
      maker_(maker),
      wantsFewJumps_(options.fewJumps && !factsOf(puzzle).oneJump),
      estimator_(infoOf(options.algorithm).takesHeuristic ? options.estimator : nullptr),
      tables_(tablesServe(puzzle) ? cache.tablesFor(puzzle.goal, options.budget.maxMemory)
                                  : nullptr),
      plan_(puzzle, options, tables_.get()),
      paysForTables_(completeTableServes(puzzle) && options.algorithm == Algorithm::Auto &&
                     !options.heuristic && estimator_ == nullptr) {
  result_.algorithm = attempt().algorithm;
  // On the full 5×5 board with one empty square, every position can reach every other.
  if (!completeTableServes(puzzle)) result_.reason = findObstacle(puzzle);
  if (result_.reason) result_.status = Status::Unsolvable;
  ended_ = result_.reason.has_value();
  if (!ended_ && !proves()) result_.lowerBound = MisplacedBound(puzzle).at(puzzle.start).moves;
}

bool Solver::advance(Work& work) {
  while (!ended_) {
    if (!search_ && !beginAttempt(work)) return false;
    if (!search_) continue;
    if (!search_->advance(work)) return false;
    endAttempt(search_->takeResult());
  }
  return !shortener_ || shortenRuns(work);
}

// If this search runs out of budget, the solution stays as it is.
bool Solver::shortenRuns(Work& work) {
  if (!shortener_->advance(work)) return false;
  result_.nodes += shortener_->result().nodes;
  if (shortener_->result().moves) result_.moves = shortener_->result().moves;
  shortener_.reset();
  return true;
}

TableSet* Solver::neededTables() const {
  return attempt().tier ? &(*tables_)[*attempt().tier] : nullptr;
}

// Returns false if `work` was spent on the attempt's tables.
bool Solver::beginAttempt(Work& work) {
  if (TableSet* const tables = neededTables()) {
    const bool fits = tables->peakMemory() <= limits().maxMemory;
    if (fits && !tables->advance(work)) return false;
    if (!fits || !tables->ready()) {
      Result failed;
      failed.reason = fits ? Message(phrase::outOfMemory) : limits().memoryRanOut();
      endAttempt(std::move(failed));
      return true;
    }
  }
  search_ = makeSearch();
  return true;
}

std::unique_ptr<Search> Solver::makeSearch() const {
  Limits share = limits();
  share.maxNodes = std::min(attempt().allowance, share.maxNodes - result_.nodes);
  // To find nothing shorter than the best solution so far is to prove it a shortest one.
  if (result_.moves) share.maxMoves = static_cast<int>(result_.moves->size()) - 1;

  const SearchSetup setup{puzzle_,        attempt(),  share,
                          neededTables(), estimator_, result_.lowerBound};
  return maker_ != nullptr ? maker_->make(setup) : SearchMaker().make(setup);
}

// Leaves of a result only what holds even if the search's estimate was too high.
void Solver::keepWhatIsProved(Result& found) const {
  found.lowerBound = result_.lowerBound;
  if (found.status == Status::Solved) found.status = Status::Found;
  if (found.status == Status::BeyondLimit && found.lowerBound <= limits().maxMoves) {
    found.status = Status::Undecided;
    found.reason = Message(phrase::limitUnproved, {limits().maxMoves});
  }
}

void Solver::endAttempt(Result found) {
  if (!proves()) keepWhatIsProved(found);
  if (paysForTables_) tables_->spend(found.nodes);

  result_.status = found.status;
  // What proves a solution of the beam is the bound that IDA* reached.
  result_.algorithm = attempt().algorithm == Algorithm::Beam ? Algorithm::Ida : attempt().algorithm;
  result_.nodes += found.nodes;
  result_.lowerBound = std::max(result_.lowerBound, found.lowerBound);
  result_.reason = std::move(found.reason);
  if (found.moves) result_.moves = std::move(found.moves);

  if (result_.status != Status::Found && result_.moves &&
      result_.lowerBound >= static_cast<int>(result_.moves->size())) {
    result_.status = Status::Solved;
    result_.reason.reset();
  }
  const bool nodesLeft = result_.nodes < limits().maxNodes;
  if (result_.status == Status::Undecided && !nodesLeft) result_.reason = limits().nodesRanOut();
  ended_ = result_.status != Status::Undecided || !nodesLeft || attempted_ + 1 == plan_.size();
  if (result_.status == Status::Solved && wantsFewJumps_) {
    constexpr std::uint64_t allowance = 2'000'000;
    Limits share = limits();
    share.maxNodes = std::min(allowance, share.maxNodes - result_.nodes);
    search_.reset();
    shortener_ = std::make_unique<FewestJumps>(puzzle_, share, *result_.moves);
  }
  if (ended_) return;
  search_.reset();
  ++attempted_;
}

Progress Solver::progress() const {
  const TableSet* const tables = neededTables();
  Progress now = tables != nullptr ? tables->progress() : Progress{};
  if (search_ || ended_) {
    const Progress search = search_ ? search_->progress() : Progress{};
    now = {.nodes = result_.nodes + (ended_ ? 0 : search.nodes),
           .lowerBound = proves() ? search.lowerBound : 0,
           .memory = now.memory + search.memory};
  }
  now.lowerBound = std::max(now.lowerBound, result_.lowerBound);
  return now;
}

Result solve(const Puzzle& puzzle, const SolveOptions& options, TableCache& cache) {
  Solver solver(puzzle, options, cache);
  solver.runToEnd();
  return solver.result();
}

}  // namespace knights
