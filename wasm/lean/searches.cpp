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

std::unique_ptr<Search> searchAtHand(const SearchSetup& setup) {
  using algorithms::uninformed;
  switch (setup.attempt.algorithm) {
    case Algorithm::Ida: return algorithms::freeIda(setup, NoObserver());
    case Algorithm::Bidirectional: return uninformed<Bidirectional>(setup, NoObserver());
    case Algorithm::Bfs: return uninformed<BreadthFirst>(setup, NoObserver());
    case Algorithm::Table: return algorithms::fromGoal(setup, NoObserver());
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
