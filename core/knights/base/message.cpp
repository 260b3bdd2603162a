#include "knights/base/message.hpp"

namespace knights {

std::string Message::Value::text() const {
  return text_ ? std::string(*text_) : std::to_string(number_);
}

Message::Message(const Phrase& phrase, std::initializer_list<Value> values)
    : Message(Place{}, phrase, values) {}

Message::Message(Place place, const Phrase& phrase, std::initializer_list<Value> values)
    : phrase_(&phrase), place_(place) {
  std::string_view rest = phrase.sentence;
  for (const Value& value : values) {
    rest.remove_prefix(rest.find('{') + 1);
    parameters_.push_back({rest.substr(0, rest.find('}')), value.text()});
  }
}

std::string Message::text() const {
  std::string text(source_);
  if (place_.line > 0) text.append(text.empty() ? "line " : ", line ") += Value(place_.line).text();
  if (place_.column > 0) text.append(", column ") += Value(place_.column).text();
  if (!text.empty()) text += ": ";

  std::string_view rest = phrase_->sentence;
  for (const Parameter& parameter : parameters_) {
    text.append(rest.substr(0, rest.find('{'))) += parameter.value;
    rest.remove_prefix(rest.find('}') + 1);
  }
  return text.append(rest);
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown = "'";
  for (const char byte : text.substr(0, longest)) shown += byte >= ' ' && byte <= '~' ? byte : '?';
  return shown.append(text.size() > longest ? "...'" : "'");
}

}  // namespace knights
