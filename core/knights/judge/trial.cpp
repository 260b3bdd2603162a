#include "knights/judge/trial.hpp"

#include "knights/judge/diagnosis.hpp"
#include "knights/judge/phrases.hpp"

namespace knights {
namespace {

// Room for much debugging output, and still little time for an endless loop to fill.
std::size_t mostOutputFor(Batch cases) { return (std::size_t{1} << 20) + 1024 * cases.size(); }

// Compares the output of a program that ended normally, line by line.
void compareOutput(Trial& trial, JudgeFormat format, Batch cases) {
  GivenOutput output;
  output.input().feed(trial.run.output);
  output.input().finish();
  output.read();
  ChunkedVector<std::int8_t> right;
  for (const TestCase& each : cases) {
    if (!right.push(static_cast<std::int8_t>(answerFor(format, each.distance)))) return;
  }

  Alignment alignment(format, right, output);
  while (const std::optional<Alignment::Pair> pair = alignment.next()) {
    const bool answered = pair->mistake != Mistake::Missing;
    if (pair->index == 0 && answered) trial.answer = pair->line->answer;
    if (!pair->mistake || trial.failed()) continue;
    trial.kind = kindOf(*pair);
    trial.blamed = pair->index;
    if (answered && pair->mistake != Mistake::Number)
      trial.diagnosis = diagnoseWords(*pair->mistake, *pair->line);
  }
  if (!alignment.breaks().empty()) {
    trial.reason = alignment.breaks()[0];
    trial.diagnosis.reset();  // the line with the right number may be there by chance
    if (trial.blamed == 1 && output.answers().size() == 1 && output.strays().size() == 0)
      trial.diagnosis = Message(phrase::likelyOneCase);
  }
  if (!trial.failed() && alignment.firstExtra()) {
    trial.kind = Failure::Kind::WrongFormat;
    trial.blamed = alignment.firstExtra()->index;
    trial.diagnosis = Message(phrase::likelyExtraOutput);
  }
}

}  // namespace

Trial::Trial(Program& program, JudgeFormat format, Batch cases, Duration timeout)
    : run(program.run(writeInput(format, cases), timeout, mostOutputFor(cases))) {
  switch (run.ending) {
    case Program::Ending::Exited: break;
    case Program::Ending::Crashed:
    case Program::Ending::NotStarted:
      kind = Failure::Kind::Crash;
      reason = Message(phrase::programCrashed, {run.how});
      return;
    case Program::Ending::TimedOut:
      kind = Failure::Kind::TimeLimit;
      reason = Message(phrase::programTooSlow, {timeout.count() / 1000});
      return;
    case Program::Ending::Flooded:
      kind = Failure::Kind::WrongFormat;
      reason = Message(phrase::endlessOutput, {mostOutputFor(cases)});
      return;
  }

  const std::string expected = writeOutput(format, cases);
  if (run.output == expected) {
    answer = answerFor(format, cases[0].distance);
    return;
  }
  compareOutput(*this, format, cases);
  // Answers with no line breaks between them read as one wrong answer.
  if (failed() && differOnlyInSpacing(run.output, expected)) {
    kind = Failure::Kind::WrongFormat;
    reason.reset();
    diagnosis = Message(phrase::likelySpacing);
  }
}

}  // namespace knights
