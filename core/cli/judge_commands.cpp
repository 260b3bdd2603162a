#include <array>

#include "cli/command.hpp"
#include "knights/judge/judge.hpp"

namespace knights::cli {
namespace {

Exit judgeCommand(Invocation& invocation) {
  if (invocation.operands.empty()) return usageError("judge needs a format: uva, lightoj or scoi");
  Warnings none;
  if (const auto error = invocation.settings.set("format", invocation.operands[0], none)) {
    return fail(error->text());
  }

  TableCache cache;
  Judge judge(*invocation.settings.format, invocation.settings.solve.budget, cache);
  Input input(invocation.operand(1));
  if (input.isTerminal()) note("type the number of cases, then five rows a case; Ctrl-D ends");
  while (!judge.ended()) {
    if (const auto error = input.feed(judge.input())) return fail(*error);
    runWithProgress(judge);
    print(judge.takeOutput());
    warn(judge.takeWarnings());
  }
  if (!judge.error()) return Exit::Answered;
  return fail(judge.error()->text(), judge.undecided() ? Exit::Undecided : Exit::BadInput);
}

constexpr std::array<Command, 1> commands{{
    {.name = "judge",
     .run = judgeCommand,
     .usage = "uva|lightoj|scoi [FILE]\n"
              "answer an online judge's input file",
     .operands = 2,
     .flags = "--max-nodes --max-memory"},
}};

}  // namespace

std::span<const Command> judgeCommands() { return commands; }

}  // namespace knights::cli
