#include "cli/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cli/text_report.hpp"

namespace knights::cli {
namespace {

void toStandardError(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));  // nowhere left to complain
}

[[noreturn]] void endOnFailedWrite() {
  // A reader that has seen enough, such as `head`, is no fault of anyone's.
  if (errno == EPIPE) std::_Exit(static_cast<int>(Exit::Answered));
  toStandardError(std::string("knights: cannot write the answer: ") + std::strerror(errno) + '\n');
  std::_Exit(static_cast<int>(Exit::Failure));
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) endOnFailedWrite();
}

void flush() {
  if (std::fflush(stdout) != 0) endOnFailedWrite();
}

void showAside(std::string_view text) {
  flush();
  toStandardError(text);
}

void note(std::string_view text) { showAside(std::string("knights: ").append(text) + '\n'); }

void warn(const Warnings& warnings) {
  for (const Message& warning : warnings) note("warning: " + warning.text());
}

Exit fail(std::string_view why, Exit status) {
  note(why);
  return status;
}

bool watched() {
  static const bool terminal = isatty(STDERR_FILENO) != 0;
  return terminal;
}

StatusLine::~StatusLine() {
  if (shown_) show("");
}

void StatusLine::show(std::string_view text) {
  showAside(std::string("\r\033[K").append(text));
  due_ = Clock::now() + std::chrono::milliseconds(100);
  shown_ = true;
}

void runWithProgress(PausableTask& task, const std::function<void(StatusLine&)>& pause) {
  if (!watched() && !pause) return task.runToEnd();

  constexpr std::int64_t slice = 200'000;
  StatusLine line;
  for (Work work(slice); !task.advance(work); work = Work(slice)) {
    if (pause) pause(line);
    if (line.due()) line.show(describe(task.progress()));
  }
}

Input::Input(const std::optional<std::string>& path) {
  if (!path || *path == "-") return;
  name_ = "'" + *path + "'";
  for (char& c : name_) {
    if (static_cast<unsigned char>(c) < ' ') c = '?';
  }
  descriptor_ = open(path->c_str(), O_RDONLY);
  if (descriptor_ < 0) openError_ = errno;
}

Input::~Input() {
  if (descriptor_ > 0) close(descriptor_);
}

bool Input::isTerminal() const { return isatty(descriptor_) != 0; }

std::optional<std::string> Input::feed(LineReader& reader) {
  flush();
  std::array<char, 16'384> chunk;
  ssize_t size = -1;
  int error = openError_;
  while (error == 0 && (size = read(descriptor_, chunk.data(), chunk.size())) < 0) {
    // Whoever set up the input may have made it non-blocking.
    if (errno == EAGAIN) usleep(1000);
    if (errno != EAGAIN && errno != EINTR) error = errno;
  }
  if (error != 0) return "cannot read " + name_ + ": " + std::strerror(error);
  if (size == 0) reader.finish();
  reader.feed({chunk.data(), static_cast<std::size_t>(size)});
  return std::nullopt;
}

}  // namespace knights::cli
