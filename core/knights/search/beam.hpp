#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "knights/heuristics/matching.hpp"
#include "knights/model/any_rules.hpp"
#include "knights/search/search.hpp"
#include "knights/search/visited_set.hpp"

namespace knights {

// Beam search, for boards where a shortest solution is out of reach: breadth-first search that
// keeps only the most promising few of each layer. It finds some solution fast and proves nothing.
// It starts over with twice the width until its budget ends, or a solution is as short as
// the lower bound that resume() brings from other searches.
//
// By the matching alone it would make the easy moves first, and be left with stray pieces in far
// corners. So, as Warnsdorff's rule does for a knight's tour, it sees first to the squares that
// have the fewest ways in.
class Beam final : public Search {
 public:
  Beam(const Puzzle& puzzle, const Limits& limits);

  bool advance(Work& work) override;

 private:
  using Estimate = MatchingHeuristic::Estimate;

  struct Candidate {
    std::uint32_t parent;  // its place in the beam
    std::uint32_t older;   // the candidate before it with the same score, or `none`
    Move move;
  };

  static constexpr std::uint32_t none = UINT32_MAX;

  enum class Step : std::uint8_t { Widen, Expand, Select };

  void widen();
  void beginLayer();
  void expand();
  [[nodiscard]] std::size_t scoreOf(const Position& position, int jumpsLeft) const;
  void select();
  void keep(const Candidate& candidate);
  [[nodiscard]] Position parentAt(std::size_t place) const;
  [[nodiscard]] std::uint64_t memory() const override;

  AnyRules rules_;
  MatchingHeuristic heuristic_;
  std::array<std::uint8_t, gridSize> remoteness_{};  // how many ways in it has fewer than 8
  Step step_ = Step::Widen;
  std::size_t width_ = 1;
  int longestWanted_;
  VisitedSet visited_;
  ChunkedVector<Estimate> beam_;
  ChunkedVector<Estimate> nextBeam_;
  ChunkedVector<Candidate> candidates_;
  std::vector<std::uint32_t> newest_;  // of the candidates with each score
  std::size_t cursor_ = 0;             // a place in the beam while expanding, and then a score
  Position parent_;
  Moves<AnyRules> untried_;  // of parent_
  int fewestJumps_ = 0;      // that were left, at this width
  int giveUpAt_ = 0;         // a depth
};

}  // namespace knights
