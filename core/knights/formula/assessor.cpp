#include "knights/formula/assessor.hpp"

#include <cmath>
#include <utility>

#include "knights/formula/bitmap_survey.hpp"
#include "knights/interface/json_report.hpp"
#include "knights/notation/writer.hpp"
#include "knights/search/sweep.hpp"
#include "knights/solver/replay.hpp"

namespace knights {
namespace {

// The Survey of any board under any rules. It tries each layer of a Sweep once that is whole.
class SweepSurvey final : public Survey {
 public:
  SweepSurvey(const Puzzle& puzzle, const Limits& limits, OwnEstimate& estimate,
              Assessment& assessment)
      : Survey(estimate, assessment), puzzle_(puzzle), sweep_(puzzle, limits) {}

  bool advance(Work& work) override {
    constexpr std::int64_t sweepSlice = 1000;
    std::int64_t cost = 1;
    while (!ended() && work.spend(std::exchange(cost, 1))) {
      if (distance_ < sweep_.depth()) {
        cost = examineNext();
      } else if (!swept_) {
        Work slice(cost = sweepSlice);
        swept_ = sweep_.advance(slice);
      } else if (sweep_.result().reason) {
        assessment_.reason = sweep_.result().reason;
      } else {
        assessment_.status = Status::Solved;
      }
    }
    return ended();
  }

  [[nodiscard]] Progress progress() const override {
    return {.nodes = assessment_.positions, .memory = sweep_.progress().memory};
  }

 private:
  // Adds the next position and its moves to the assessment, and returns the Work.
  std::int64_t examineNext() {
    if (index_ == sweep_.sizeOf(distance_)) {
      ++distance_;
      index_ = 0;
      return 1;
    }
    Puzzle rest = puzzle_;
    rest.start = sweep_.at(distance_, index_++);
    const int estimate = estimate_.estimate(rest, rest.start);
    assessment_.addPosition(rest.start, estimate, distance_);
    std::int64_t estimates = 1;
    for (auto moves = firstMoves(rest); !moves.done() && !assessment_.inconsistency; ++estimates) {
      const Move move = moves.next();
      assessment_.addMove(rest.start, move, estimate,
                          estimate_.estimate(rest, rest.start.after(move)));
    }
    return estimates * estimate_.cost();
  }

  Puzzle puzzle_;
  Sweep sweep_;
  bool swept_ = false;
  int distance_ = 0;
  std::size_t index_ = 0;
};

void writeMean(JsonWriter& json, std::string_view key, double mean) {
  json.key(key).literal(withDecimals(mean, 6));
}

}  // namespace

Assessor::Assessor(const Puzzle& puzzle, const Budget& budget,
                   std::unique_ptr<OwnEstimate> estimate)
    : puzzle_(puzzle), budget_(budget), estimate_(std::move(estimate)) {}

bool Assessor::advance(Work& work) {
  if (!survey_) {
    const bool bitmaps = completeTableServes(puzzle_) && BitmapSurvey::memory <= budget_.maxMemory;
    if (!estimate_->prepare(work, bitmaps)) return false;
    assessment_.reason = estimate_->shortfall();
    if (assessment_.reason) return true;
    if (bitmaps) {
      survey_ = std::make_unique<BitmapSurvey>(puzzle_, budget_, *estimate_, assessment_);
    } else {
      survey_ = std::make_unique<SweepSurvey>(puzzle_, budget_.limits(VisitedSet::cost), *estimate_,
                                              assessment_);
    }
  }
  return survey_->advance(work);
}

Progress Assessor::progress() const {
  return survey_ ? survey_->progress() : estimate_->progress();
}

void writeMembers(JsonWriter& json, const Assessor& assessor) {
  const Assessment& assessment = assessor.assessment();
  const Board& board = assessor.puzzle().board;
  json.key("status").string(assessment.status == Status::Solved ? "solved" : "undecided");
  writeRules(json, assessor.puzzle().rules);
  json.key("positions").number(assessment.positions);
  if (assessment.admissible()) json.key("admissible").boolean(*assessment.admissible());
  if (assessment.consistent()) json.key("consistent").boolean(*assessment.consistent());
  json.key("overestimates").number(assessment.overestimates());
  writeMean(json, "mean", assessment.meanEstimate());
  writeMean(json, "meanDistance", assessment.meanDistance());

  if (const auto& found = assessment.counterexample) {
    json.key("counterexample")
        .beginObject()
        .key("position")
        .string(writePosition(board, found->position));
    json.key("estimate")
        .number(found->estimate)
        .key("distance")
        .number(found->distance)
        .endObject();
  }
  if (const auto& found = assessment.inconsistency) {
    json.key("inconsistency")
        .beginObject()
        .key("position")
        .string(writePosition(board, found->position));
    json.key("move").string(writeRoute(board, found->position, found->move));
    json.key("estimate").number(found->estimate);
    json.key("estimateAfter").number(found->estimateAfter).endObject();
  }
  json.key("layers").beginArray();
  for (const Assessment::Layer& layer : assessment.layers) {
    json.beginObject().key("count").number(layer.count);
    json.key("least").number(std::min(layer.least, layer.most));
    writeMean(json, "mean", layer.mean());
    json.key("most").number(layer.most).endObject();
  }
  json.endArray();
  writeReason(json, assessment.reason);
}

std::string withDecimals(double number, int places) {
  for (int place = 0; place < places; ++place) number *= 10;
  std::string digits = std::to_string(static_cast<std::uint64_t>(std::round(number)));
  const auto decimals = static_cast<std::size_t>(places);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  return digits.insert(digits.size() - decimals, 1, '.');
}

}  // namespace knights
