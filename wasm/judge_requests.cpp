#include <algorithm>
#include <array>

#include "knights/interface/json_report.hpp"
#include "knights/judge/judge.hpp"
#include "knights/notation/writer.hpp"
#include "request.hpp"

namespace knights::wasm {
namespace {

// The module has one cache, and the perimeters are kept as long as it is.
JudgeTables& tablesBeside(TableCache& cache) {
  static JudgeTables tables(cache);
  return tables;
}

// A Judge that has been fed its whole file.
class FedJudge final : public Task {
 public:
  FedJudge(Arguments& arguments, TableCache& cache)
      : judge_(*arguments.settings.format, arguments.settings.solve.budget, tablesBeside(cache),
               arguments.own("cases") == "true" ? Judge::Cases::Exact : Judge::Cases::None),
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
    if (arguments.own("cases") != "true") return judge.error();
    json.key("cases").beginArray();
    for (const auto& [position, line, distance] : judge.takeCases()) {
      json.beginObject().key("position").string(writePosition(standard::board, position));
      json.key("line").number(line).key("distance").number(distance).endObject();
    }
    json.endArray();
    return judge.error();
  };
  return start<FedJudge>(write, arguments, cache);
}

Started startJudgeFile(Arguments& arguments, TableCache& /*cache*/) {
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

constexpr std::array<RequestKind, 2> kinds{{
    {"judge", startJudge, "format maxNodes maxMemory", "cases"},
    {"judge-file", startJudgeFile, "format"},
}};

}  // namespace

std::span<const RequestKind> judgeRequests() { return kinds; }

}  // namespace knights::wasm
