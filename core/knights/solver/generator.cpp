#include "knights/solver/generator.hpp"

#include "knights/search/phrases.hpp"
#include "knights/solver/phrases.hpp"
#include "knights/tables/table_set.hpp"

namespace knights {

Generator::Generator(const Puzzle& puzzle, const GenerateOptions& options)
    : options_(options), limits_(options.budget.limits(VisitedSet::cost)), random_(options.seed) {
  limits_.maxMoves = options.moves;
  if (options.moves == 0 || !completeTableServes(puzzle)) {
    sweep_ = std::make_unique<Sweep>(puzzle, limits_);
  } else if (TableSet(Tier::Complete, puzzle.goal).peakMemory() > limits_.maxMemory) {
    error_ = limits_.memoryRanOut();
  } else {
    builder_ = std::make_unique<TableBuilder>(completePattern, puzzle.goal);
    if (!builder_->allocated()) error_ = Message(phrase::outOfMemory);
  }
}

bool Generator::advance(Work& work) {
  return error_ || (builder_ ? advanceTable(work) : advanceSweep(work));
}

bool Generator::advanceTable(Work& work) {
  const auto depth = [this] { return static_cast<int>(builder_->layers().size()); };
  while (depth() <= options_.moves && !error_) {
    if (!builder_->advanceLayer(work, depth() == options_.moves ? this : nullptr)) return false;
    if (builder_->done()) error_ = Message(phrase::noSuchDistance, {options_.moves, depth() - 1});
    if (builder_->progress().nodes > limits_.maxNodes) error_ = limits_.nodesRanOut();
  }
  return true;
}

bool Generator::advanceSweep(Work& work) {
  if (!sweep_->advance(work)) return false;
  error_ = sweep_->result().reason;
  if (sweep_->result().status == Status::Solved) {
    error_ = Message(phrase::noSuchDistance, {options_.moves, sweep_->layerSizes().size() - 1});
  }
  while (!error_ && offered_ < sweep_->sizeOf(options_.moves)) {
    if (!work.spend()) return false;
    const Position& position = sweep_->at(options_.moves, static_cast<std::size_t>(offered_));
    if (Position* const place = offer()) *place = position;
  }
  return true;
}

void Generator::reached(Key key, Square empty) {
  if (Position* const place = offer()) *place = completePattern.positionOf(key, empty);
}

// Where to put the layer's next position, or null to pass it over. This is the front of a
// Fisher-Yates shuffle of the whole layer, so both the choice and its order are uniform.
Position* Generator::offer() {
  if (error_) return nullptr;
  const std::uint64_t place = random_.below(++offered_);
  if (offered_ <= options_.count) {
    if (!sample_.push({})) error_ = Message(phrase::outOfMemory);
    if (sample_.bytes() > limits_.maxMemory) error_ = limits_.memoryRanOut();
    if (error_) return nullptr;
    sample_[sample_.size() - 1] = sample_[static_cast<std::size_t>(place)];
  }
  return place < options_.count ? &sample_[static_cast<std::size_t>(place)] : nullptr;
}

std::optional<Message> Generator::warning() const {
  if (error_ || offered_ >= options_.count) return std::nullopt;
  return Message(phrase::fewerPositions, {offered_, options_.moves, options_.count});
}

Progress Generator::progress() const {
  if (builder_) return builder_->progress();
  return sweep_ ? sweep_->progress() : Progress{};
}

}  // namespace knights
