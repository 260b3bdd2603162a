#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "knights/base/message.hpp"
#include "knights/base/task.hpp"
#include "knights/notation/line_reader.hpp"

namespace knights::cli {

enum class Exit : std::uint8_t { Answered = 0, Failure = 1, BadInput = 2, Undecided = 3 };

// Standard output carries only answers. A write that fails ends the program.
void print(std::string_view text);
void flush();

// These go to standard error, after whatever has been printed.
void note(std::string_view text);
void showAside(std::string_view text);
void warn(const Warnings& warnings);
Exit fail(std::string_view why, Exit status = Exit::BadInput);

// Whether standard error is a terminal.
bool watched();

// A line of progress that overwrites itself. It is shown only on a terminal, and only after a
// moment.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  [[nodiscard]] bool due() const { return watched() && Clock::now() >= due_; }
  void show(std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(300);
  bool shown_ = false;
};

// Runs a task to its end. If that takes long and a person is watching, it shows how it is going.
// `pause` is called at every pause.
void runWithProgress(PausableTask& task, const std::function<void(StatusLine&)>& pause = {});

// A file or standard input, read as it comes, so that a person can type and be answered.
class Input {
 public:
  // Standard input without a path, or with "-".
  explicit Input(const std::optional<std::string>& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  [[nodiscard]] bool isTerminal() const;

  // Gives `reader` the next chunk, or tells it of the end. Returns the error, if any.
  std::optional<std::string> feed(LineReader& reader);

 private:
  std::string name_ = "standard input";
  int descriptor_ = 0;
  int openError_ = 0;
};

}  // namespace knights::cli
