// The lean module is linked with these in place of algorithms.cpp. It has the searches that the
// standard board and the small boards need.
#include <array>

#include "knights/solver/algorithms.hpp"
#include "left_out.hpp"

namespace knights {
namespace {

// Copied from the table as it is compiled, which leaves the searches themselves behind.
constexpr auto infos = [] {
  std::array<AlgorithmInfo, algorithms::table<NoObserver>.size()> copies{};
  for (std::size_t i = 0; i < copies.size(); ++i) copies[i] = algorithms::table<NoObserver>[i].info;
  return copies;
}();

template <class Bound>
std::unique_ptr<Search> idaStar(const SearchSetup& setup, const Bound& bound) {
  auto search = std::make_unique<IdaStar<FreeRules, Bound, NoObserver>>(setup.puzzle, setup.limits,
                                                                        bound, NoObserver());
  if (setup.attempt.transpositions) search->useTranspositions();
  return search;
}

std::unique_ptr<Search> searchAtHand(const SearchSetup& setup) {
  using Bfs = BreadthFirst<FreeRules, NoObserver>;
  const Puzzle& puzzle = setup.puzzle;
  const Heuristic heuristic = setup.attempt.heuristic;
  switch (setup.attempt.algorithm) {
    case Algorithm::Ida:
      if (heuristic == Heuristic::Pattern) return idaStar(setup, PatternBound(*setup.tables));
      if (heuristic == Heuristic::Misplaced) return idaStar(setup, MisplacedBound(puzzle));
      return idaStar(setup, MatchingBound(puzzle));
    case Algorithm::Bidirectional:
      return std::make_unique<Bidirectional<FreeRules, NoObserver>>(puzzle, setup.limits,
                                                                    NoObserver());
    case Algorithm::Bfs:
      return std::make_unique<Bfs>(puzzle, setup.limits, NoObserver(), Direction::Forward);
    case Algorithm::Table:
      if (setup.tables != nullptr) {
        return std::make_unique<TableWalk>(puzzle, setup.limits, setup.tables->table());
      }
      return std::make_unique<Bfs>(puzzle, setup.limits, NoObserver(), Direction::Backward);
    default: return nullptr;
  }
}

}  // namespace

const AlgorithmInfo& infoOf(Algorithm algorithm) {
  return infos[static_cast<std::size_t>(algorithm)];
}

std::vector<std::string_view> algorithmNames() {
  std::vector<std::string_view> names(static_cast<std::size_t>(Algorithm::Beam));
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = infos[i].name;
  return names;
}

std::unique_ptr<Search> SearchMaker::make(const SearchSetup& setup) const {
  if (auto search = searchAtHand(setup)) return search;
  const bool oneOfSeveral = setup.attempt.share > 0;
  return std::make_unique<wasm::LeftOut>(oneOfSeveral ? wasm::Lack::Helpful
                                                      : wasm::Lack::Essential);
}

}  // namespace knights
