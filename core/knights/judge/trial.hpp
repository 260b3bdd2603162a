#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "knights/judge/failure.hpp"

namespace knights {

using Duration = std::chrono::microseconds;
using Batch = std::span<const TestCase>;

// The program under test. The library has no I/O and no clock, so its caller supplies both.
class Program {
 public:
  enum class Ending : std::uint8_t { Exited, Crashed, TimedOut, Flooded, NotStarted };

  struct Run {
    Ending ending = Ending::Exited;
    std::string how;  // it crashed, "exit status 1", or why it did not start
    std::string output;
    std::string errors;  // the end of its standard error
    Duration elapsed{};
  };

  // Runs it once on `input`, and stops it after `timeout` or `mostOutput` bytes.
  virtual Run run(std::string_view input, Duration timeout, std::size_t mostOutput) = 0;

 protected:
  ~Program() = default;
};

// One run of a program on a batch of cases, and what was wrong with it.
struct Trial {
  Trial(Program& program, JudgeFormat format, Batch cases, Duration timeout);

  [[nodiscard]] bool failed() const { return kind.has_value(); }
  [[nodiscard]] bool timedOut() const { return kind == Failure::Kind::TimeLimit; }

  Program::Run run;
  std::optional<Failure::Kind> kind;  // none if it passed
  std::optional<Message> reason;
  std::optional<Message> diagnosis;   // where this one run is enough for one
  std::optional<std::size_t> blamed;  // the first wrong case, where the output shows it
  std::optional<int> answer;          // to the first case, if the program ended normally
};

}  // namespace knights
