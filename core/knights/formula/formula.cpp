#include "knights/formula/formula.hpp"

#include <algorithm>
#include <cmath>

#include "knights/formula/phrases.hpp"
#include "knights/notation/characters.hpp"

namespace knights {

// Recursive descent, with a function for each line of the grammar:
//
//   sum     = product { ("+" | "-") product }
//   product = signed { ("*" | "/") signed }
//   signed  = { "+" | "-" } value
//   value   = number | term | "(" sum ")" | function "(" sum { "," sum } ")"
//
// After the first error the text looks empty, so every function returns at once.
class Formula::Parser {
 public:
  explicit Parser(std::string_view bytes) {
    while (!bytes.empty() && !error_) add(takeUtf8(bytes));
  }

  Expected<Formula> parse() {
    sum();
    if (peek() == ')') fail(column(), phrase::spareBracket);
    if (peek() != '\0') failOnOperator();
    if (error_) return *error_;
    return formula_;
  }

 private:
  void add(char32_t character) {
    char c = endsLine(character) || character == '\t' ? ' ' : plainForm(character);
    if (character == U'×' || character == U'·') c = '*';
    if (character == U'÷') c = '/';
    if (c == plain::invisible) return;
    text_ += isLetter(c) ? lowerCase(c) : c;
    const auto at = static_cast<int>(text_.size());
    if (text_.size() > longest) fail(at, phrase::longFormula, {longest});
    if (!isLetter(c) && !isDigit(c) && !isOneOf(c, " +-*/(),._")) {
      fail(at, phrase::formulaCharacter, {describeCharacter(character)});
    }
  }

  void fail(int at, const Phrase& phrase, std::initializer_list<Message::Value> values = {}) {
    if (!error_) error_ = aboutFormula(at, phrase, values);
  }

  void failOnOperator() {
    const int at = column();
    const std::string_view found = isLetter(peek()) ? word() : std::string_view(&text_[at_], 1);
    fail(at, phrase::missingOperator, {inQuotes(found)});
  }

  // The next character that is not a space, or '\0' at the end.
  char peek() {
    while (text_[at_] == ' ') ++at_;
    return error_ ? '\0' : text_[at_];
  }

  int column() {
    peek();
    return static_cast<int>(at_) + 1;
  }

  bool take(char c) {
    const bool found = peek() == c;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string_view word() {
    const std::size_t start = at_;
    while (isLetter(text_[at_]) || isDigit(text_[at_]) || text_[at_] == '_') ++at_;
    return std::string_view(text_).substr(start, at_ - start);
  }

  void emit(Operation operation, int argument = 0, double number = 0) {
    formula_.program_.push_back({operation, argument, number});
  }

  void sum() {
    product();
    while (peek() == '+' || peek() == '-') {
      const bool adds = text_[at_++] == '+';
      product();
      emit(adds ? Operation::Add : Operation::Subtract);
    }
  }

  void product() {
    signedValue();
    while (peek() == '*' || peek() == '/') {
      const int at = column();
      const bool multiplies = text_[at_++] == '*';
      signedValue();
      emit(multiplies ? Operation::Multiply : Operation::Divide, at);
    }
  }

  void signedValue() {
    bool negative = false;
    while (peek() == '+' || peek() == '-') negative = negative != (text_[at_++] == '-');
    value();
    if (negative) emit(Operation::Negate);
  }

  void value() {
    const char c = peek();
    if (isDigit(c) || (c == '.' && isDigit(text_[at_ + 1]))) return number();
    if (isLetter(c)) return termOrCall();
    if (c != '(') return fail(column(), phrase::missingValue);
    const int opened = open();
    sum();
    close(opened);
  }

  void number() {
    double digits = 0;
    double scale = 1;
    for (; isDigit(text_[at_]); ++at_) digits = 10 * digits + (text_[at_] - '0');
    if (text_[at_] == '.') {
      for (++at_; isDigit(text_[at_]); ++at_) {
        if (scale > 1e15) continue;  // a double holds no more
        digits = 10 * digits + (text_[at_] - '0');
        scale *= 10;
      }
    }
    emit(Operation::Number, 0, digits / scale);
  }

  void termOrCall() {
    const int at = column();
    const std::string_view name = word();
    if (name == "min" || name == "max" || name == "parity") return call(name, at);
    std::string names;
    for (std::size_t term = 0; term < termNames.size(); ++term) {
      names.append(termNames[term]) += ", ";
      if (termNames[term] != name) continue;
      formula_.used_[term] = true;
      return emit(Operation::Term, static_cast<int>(term));
    }
    fail(at, phrase::unknownTerm, {inQuotes(name), names + "parity(x), min(x, y), max(x, y)"});
  }

  void call(std::string_view name, int at) {
    const bool parity = name == "parity";
    const std::string example = std::string(name) + (parity ? "(misplaced)" : "(white, black)");
    if (peek() != '(') return fail(at, phrase::badCall, {name, example});
    const int opened = open();
    sum();
    while (take(',')) {
      if (parity) fail(at, phrase::badCall, {name, example});
      sum();
      emit(name == "min" ? Operation::Min : Operation::Max);
    }
    if (parity) emit(Operation::Parity);
    close(opened);
  }

  // Returns the bracket's column.
  int open() {
    const int at = column();
    take('(');
    if (++depth_ > deepest) fail(at, phrase::deepFormula, {deepest});
    return at;
  }

  void close(int opened) {
    --depth_;
    if (take(')')) return;
    if (peek() == '\0') return fail(opened, phrase::openBracket);
    failOnOperator();
  }

  std::string text_;  // plain text in lower case
  std::size_t at_ = 0;
  int depth_ = 0;
  Formula formula_;
  std::optional<Message> error_;
};

Expected<Formula> Formula::parse(std::string_view text) { return Parser(text).parse(); }

Formula::Outcome Formula::evaluate(const Measures& measures) const {
  // Inside each bracket, at most a function's value, a sum and a product wait for their other half.
  std::array<double, 3 * (deepest + 1) + 1> waiting;
  std::size_t size = 0;
  double top = 0;
  for (const Step& step : program_) {
    if (step.operation <= Operation::Term) waiting[size++] = top;
    switch (step.operation) {
      case Operation::Number: top = step.number; break;
      case Operation::Term: top = measures.terms[static_cast<std::size_t>(step.argument)]; break;
      case Operation::Negate: top = -top; break;
      case Operation::Parity:
        if (!measures.parity) break;
        top = roundedDown(top) - *measures.parity;
        top = 2 * std::ceil(top / 2) + *measures.parity;
        break;
      case Operation::Add: top = waiting[--size] + top; break;
      case Operation::Subtract: top = waiting[--size] - top; break;
      case Operation::Multiply: top = waiting[--size] * top; break;
      case Operation::Divide:
        if (top == 0) return {.zeroDivision = step.argument};
        top = waiting[--size] / top;
        break;
      case Operation::Min: top = std::min(waiting[--size], top); break;
      case Operation::Max: top = std::max(waiting[--size], top); break;
    }
  }
  return {top};
}

double roundedDown(double value) { return std::floor(value + 1e-9); }

Message aboutFormula(int column, const Phrase& phrase,
                     std::initializer_list<Message::Value> values) {
  Message message(Place{0, column}, phrase, values);
  message.setSource("formula");
  return message;
}

}  // namespace knights
