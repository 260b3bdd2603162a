// The solver's requests that a board does not need in order to solve and play.
#include <array>

#include "knights/notation/writer.hpp"
#include "knights/solver/generator.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

Started startCensus(Arguments& arguments, TableCache& cache) {
  const Settings& settings = arguments.settings;
  const auto write = [](JsonWriter& json, const CensusTaker& taker) {
    writeMembers(json, taker.census());
    return std::nullopt;
  };
  return start<CensusTaker>(write, settings.puzzleAtGoal(), settings.solve.budget, cache);
}

// Writes the positions as text in slices too, since there can be millions.
class GenerateRequest final : public Request {
 public:
  GenerateRequest(const Puzzle& puzzle, const GenerateOptions& options, Warnings& warnings)
      : board_(puzzle.board), generator_(puzzle, options), warnings_(warnings) {
    text_.beginArray();
  }

  bool advance(Work& work) override {
    constexpr std::int64_t workPerPosition = 40;
    if (!generator_.advance(work)) return false;
    while (!generator_.error() && written_ < generator_.positions().size()) {
      if (!work.spend(workPerPosition)) return false;
      text_.string(writePosition(board_, generator_.positions()[written_++]));
    }
    return true;
  }

  [[nodiscard]] Progress progress() const override { return generator_.progress(); }

  std::optional<Message> write(JsonWriter& json) override {
    if (generator_.error()) return generator_.error();
    json.key("positions").literal(text_.endArray().take());
    for (const Message& warning : generator_.warnings()) warnings_.push_back(warning);
    return std::nullopt;
  }

 private:
  Board board_;
  Generator generator_;
  Warnings& warnings_;
  JsonWriter text_;
  std::size_t written_ = 0;
};

Started startGenerate(Arguments& arguments, TableCache& /*cache*/) {
  if (!arguments.settings.moves) return missing("moves");
  const Puzzle puzzle = arguments.settings.puzzleAtGoal();
  GenerateOptions options = arguments.settings.generateOptions(0);
  // The text grows by doubling, and is copied once into the answer.
  options.extraBytes = 3 * (writePosition(puzzle.board, puzzle.goal).size() + 3);
  return std::unique_ptr<Request>(
      std::make_unique<GenerateRequest>(puzzle, options, arguments.warnings));
}

Started startCheck(Arguments& arguments, TableCache& cache) {
  const Expected<Puzzle> puzzle = arguments.puzzle();
  if (!puzzle) return puzzle.error();
  if (!arguments.own("moves")) return missing("moves");
  const Expected<MoveList> list = readMoveList(*arguments.own("moves"), puzzle->board);
  if (!list) return list.error();
  const auto write = [](JsonWriter& json, const Checker& checker) {
    writeMembers(json, checker.puzzle(), checker.check());
    return std::nullopt;
  };
  return start<Checker>(write, *puzzle, *list, arguments.settings.solve.budget, cache);
}

constexpr std::array<RequestKind, 3> kinds{{
    {"check", startCheck, "goal rules maxNodes maxMemory", "moves"},
    {"census", startCensus, "goal rules maxNodes maxMemory"},
    {"generate", startGenerate, "goal rules moves count seed maxNodes maxMemory"},
}};

}  // namespace

std::span<const RequestKind> censusRequests() { return kinds; }

}  // namespace knights::wasm
