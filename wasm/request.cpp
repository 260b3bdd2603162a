#include "request.hpp"

#include <utility>

#include "knights/interface/json_report.hpp"
#include "knights/judge/judge.hpp"
#include "knights/notation/move_reader.hpp"
#include "knights/notation/writer.hpp"
#include "knights/solver/generator.hpp"
#include "knights/solver/phrases.hpp"

namespace knights::wasm {
namespace {

// For a request that is answered as soon as it is read.
class NoWork final : public Task {
 public:
  bool advance(Work& /*work*/) override { return true; }
  [[nodiscard]] Progress progress() const override { return {}; }
};

// One of the core's tasks, and the way to write its answer.
template <class CoreTask, class Write>
class TaskRequest final : public Request {
 public:
  template <class... Parts>
  explicit TaskRequest(Write write, Parts&&... parts)
      : task_(std::forward<Parts>(parts)...), write_(std::move(write)) {}

  bool advance(Work& work) override { return task_.advance(work); }
  [[nodiscard]] Progress progress() const override { return task_.progress(); }
  std::optional<Message> write(JsonWriter& json) override { return write_(json, task_); }

 private:
  CoreTask task_;
  Write write_;
};

template <class CoreTask, class Write, class... Parts>
Started start(Write write, Parts&&... parts) {
  return std::unique_ptr<Request>(std::make_unique<TaskRequest<CoreTask, Write>>(
      std::move(write), std::forward<Parts>(parts)...));
}

Message missing(std::string_view name) { return Message(phrase::missingSetting, {name}); }

Started startRead(Arguments& arguments) {
  if (arguments.alone) {
    Warnings repeated;
    const Expected<Setup> itself = readPosition(arguments.input, repeated);
    if (itself) arguments.settings.goal = *itself;
  }
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto moves = readMoves(arguments.movesToRead, puzzle->board, puzzle->start);
  if (!moves) return moves.error();
  return start<NoWork>([puzzle = *puzzle, moves = *moves](JsonWriter& json, NoWork& /*none*/) {
    writeStartAndGoal(json, puzzle);
    writeMoves(json, puzzle.board, moves);
    return std::nullopt;
  });
}

Started startSolve(Arguments& arguments, TableCache& cache) {
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto write = [](JsonWriter& json, const Solver& solver) {
    writeMembers(json, solver.puzzle(), solver.result());
    return std::nullopt;
  };
  return start<Solver>(write, *puzzle, arguments.settings.solve, cache);
}

Started startAnalyze(Arguments& arguments, TableCache& cache) {
  const Expected<Puzzle> puzzle = puzzleIn(arguments);
  if (!puzzle) return puzzle.error();
  const auto write = [](JsonWriter& json, const Analyzer& analyzer) {
    writeMembers(json, analyzer.puzzle(), analyzer.analysis());
    return std::nullopt;
  };
  return start<Analyzer>(write, *puzzle, arguments.settings.solve.budget, cache, arguments.counted);
}

Started startCensus(const Settings& settings, TableCache& cache) {
  const auto write = [](JsonWriter& json, const CensusTaker& taker) {
    writeMembers(json, taker.census());
    return std::nullopt;
  };
  return start<CensusTaker>(write, settings.puzzleAtGoal(), settings.solve.budget, cache);
}

Started startGenerate(Arguments& arguments) {
  if (!arguments.settings.moves) return missing("moves");
  const Puzzle puzzle = arguments.settings.puzzleAtGoal();
  const auto write = [&arguments, board = puzzle.board](JsonWriter& json,
                                                        const Generator& generator) {
    if (generator.error()) return generator.error();
    json.key("positions").beginArray();
    const Pile<Position>& positions = generator.positions();
    for (std::size_t i = 0; i < positions.size(); ++i)
      json.string(writePosition(board, positions[i]));
    json.endArray();
    if (const auto warning = generator.warning()) arguments.warnings.push_back(*warning);
    return std::optional<Message>();
  };
  return start<Generator>(write, puzzle, arguments.settings.generateOptions(0));
}

// A Judge that has been fed its whole file.
class FedJudge final : public Task {
 public:
  FedJudge(Arguments& arguments, TableCache& cache)
      : judge_(*arguments.settings.format, arguments.settings.solve.budget, cache, arguments.cases),
        size_(arguments.input.size()),
        rest_(arguments.input) {}

  bool advance(Work& work) override {
    constexpr std::size_t chunk = 16'384;
    while (judge_.advance(work) && !judge_.ended()) {
      if (rest_.empty()) judge_.input().finish();
      judge_.input().feed(rest_.substr(0, chunk));
      rest_.remove_prefix(std::min(chunk, rest_.size()));
    }
    return judge_.ended();
  }

  [[nodiscard]] Progress progress() const override {
    Progress now = judge_.progress();
    now.percent = static_cast<int>(100 - 100 * std::uint64_t{rest_.size()} / (size_ + 1));
    return now;
  }

  Judge& judge() { return judge_; }

 private:
  Judge judge_;
  std::uint64_t size_;
  std::string_view rest_;
};

Started startJudge(Arguments& arguments, TableCache& cache) {
  if (!arguments.settings.format) return missing("format");
  const auto write = [&arguments](JsonWriter& json, FedJudge& fed) {
    Judge& judge = fed.judge();
    json.key("output").string(judge.takeOutput());
    writeWarnings(json, judge.takeWarnings());
    if (!arguments.cases) return judge.error();
    json.key("cases").beginArray();
    for (const auto& [setup, distance] : judge.cases()) {
      json.beginObject().key("position").string(writePosition(setup.board, setup.position));
      json.key("line").number(setup.line).key("distance").number(distance).endObject();
    }
    json.endArray();
    return judge.error();
  };
  return start<FedJudge>(write, arguments, cache);
}

Started startJudgeFile(const Arguments& arguments) {
  if (!arguments.settings.format) return missing("format");
  JudgeReader reader;
  reader.input().feed(arguments.input);
  reader.input().finish();
  std::string file;
  int count = 0;
  for (Warnings ignored; const std::optional<Setup> setup = reader.next(ignored); ++count) {
    file += writeCase(*arguments.settings.format, setup->position);
  }
  if (reader.error()) return *reader.error();
  file.insert(0, std::to_string(count).append("\n"));
  return start<NoWork>([file](JsonWriter& json, NoWork& /*none*/) {
    json.key("output").string(file);
    return std::nullopt;
  });
}

}  // namespace

Expected<Puzzle> puzzleIn(Arguments& arguments) {
  const Expected<Setup> start = readPosition(arguments.input, arguments.warnings);
  if (!start) return start.error();
  return arguments.settings.puzzleFrom(*start);
}

Started startRequest(std::string_view kind, Arguments& arguments, TableCache& cache) {
  if (kind == "read") return startRead(arguments);
  if (kind == "solve") return startSolve(arguments, cache);
  if (kind == "analyze") return startAnalyze(arguments, cache);
  if (kind == "census") return startCensus(arguments.settings, cache);
  if (kind == "generate") return startGenerate(arguments);
  if (kind == "judge") return startJudge(arguments, cache);
  if (kind == "judge-file") return startJudgeFile(arguments);
  return Message(phrase::unknownSetting, {quoted(kind)});
}

}  // namespace knights::wasm
