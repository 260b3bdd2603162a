#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <span>
#include <vector>

#include "cli/commands.hpp"
#include "cli/help.hpp"

namespace knights::cli {
namespace {

using Words = std::span<const std::string_view>;

struct Command {
  std::string_view name;
  Exit (*run)(const Request&);
  std::size_t operands;    // at most
  std::string_view flags;  // each followed by a space
};

constexpr std::array<Command, 7> commands{{
    {"solve", solveCommand, 1,
     "--goal --algorithm --heuristic --max-moves --max-nodes --max-memory --json "},
    {"analyze", analyzeCommand, 1, "--goal --max-nodes --max-memory --json "},
    {"judge", judgeCommand, 2, "--max-nodes --max-memory "},
    {"generate", generateCommand, 0,
     "--moves --count --seed --format --goal --max-nodes --max-memory "},
    {"census", censusCommand, 0, "--goal --max-nodes --max-memory --json "},
    {"verify", verifyCommand, 0, "--goal "},
    {"bench", benchCommand, 0, ""},
}};

Exit usageError(const std::string& why) { return fail(why + "; see knights --help"); }

bool takesFlag(const Command& command, std::string_view flag) {
  return flag.starts_with("--") && flag.find(' ') == std::string_view::npos &&
         command.flags.find(std::string(flag) + ' ') != std::string_view::npos;
}

Exit set(Request& request, std::string_view name, std::string_view value) {
  Warnings warnings;
  const std::optional<Message> error = request.settings.set(name, value, warnings);
  warn(warnings);
  return error ? fail(error->text()) : Exit::Answered;
}

// Reads the flag at the front of `words`, with its value, and removes both.
Exit takeFlag(const Command& command, Words& words, Request& request) {
  const std::string_view word = words.front();
  words = words.subspan(1);
  const std::string_view flag = word.substr(0, word.find('='));
  const bool joined = flag != word;
  if (!takesFlag(command, flag))
    return usageError(std::string(command.name) + " has no option " + quoted(flag));
  if (flag == "--json") {
    request.json = true;
    return joined ? usageError("--json takes no value") : Exit::Answered;
  }
  if (!joined && words.empty()) return usageError(std::string(flag) + " needs a value");
  const std::string_view value = joined ? word.substr(flag.size() + 1) : words.front();
  if (!joined) words = words.subspan(1);
  return flag == "--format" && value == "line" ? Exit::Answered : set(request, flag, value);
}

Exit runCommand(const Command& command, Words words) {
  Request request;
  std::vector<std::string_view> operands;
  while (!words.empty()) {
    if (!words.front().starts_with('-') || words.front() == "-") {
      operands.push_back(words.front());
      words = words.subspan(1);
    } else if (takeFlag(command, words, request) != Exit::Answered) {
      return Exit::BadInput;
    }
  }

  if (operands.size() > command.operands) {
    return usageError(std::string(command.name) + " did not expect " +
                      quoted(operands[command.operands]));
  }
  if (command.name == "judge") {
    if (operands.empty()) return usageError("judge needs a format: uva, lightoj or scoi");
    if (set(request, "format", operands[0]) != Exit::Answered) return Exit::BadInput;
    operands.erase(operands.begin());
  }
  if (!operands.empty()) request.operand = operands[0];
  return command.run(request);
}

Exit run(Words words) {
  const auto has = [&](std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  if (words.empty()) return usageError("give a command, such as solve");
  if (has("--help") || has("-h") || words[0] == "help") {
    print(help);
    return Exit::Answered;
  }
  if (has("--version")) {
    print("knights " KNIGHTS_VERSION "\n");
    return Exit::Answered;
  }
  for (const Command& command : commands) {
    if (command.name == words[0]) return runCommand(command, words.subspan(1));
  }
  return usageError("there is no command " + quoted(words[0]));
}

// Searches notice when their large allocations fail. This is for the small ones.
void endOutOfMemory() {
  flush();
  static_cast<void>(std::fputs("knights: the machine has no more memory to give\n", stderr));
  std::_Exit(static_cast<int>(Exit::Undecided));
}

}  // namespace
}  // namespace knights::cli

int main(int argc, char** argv) {
  std::set_new_handler(knights::cli::endOutOfMemory);
  const std::vector<std::string_view> words(argv + std::min(argc, 1), argv + argc);
  const knights::cli::Exit status = knights::cli::run(words);
  knights::cli::flush();
  return static_cast<int>(status);
}
