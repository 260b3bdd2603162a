#include "knights/solver/algorithms.hpp"

namespace knights {

const AlgorithmInfo& infoOf(Algorithm algorithm) {
  return algorithms::table<NoObserver>[static_cast<std::size_t>(algorithm)].info;
}

std::vector<std::string_view> algorithmNames() {
  std::vector<std::string_view> names(static_cast<std::size_t>(Algorithm::Beam));
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = infoOf(static_cast<Algorithm>(i)).name;
  return names;
}

std::unique_ptr<Search> SearchMaker::make(const SearchSetup& setup) const {
  return algorithms::make(setup, NoObserver());
}

}  // namespace knights
