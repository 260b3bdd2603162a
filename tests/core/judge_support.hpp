#pragma once

#include <string>
#include <vector>

#include "knights/judge/judge.hpp"
#include "support.hpp"

namespace knights::test {

// Tables that all of the judge's tests share.
inline JudgeTables& judgeTables() {
  static JudgeTables tables(warmCache());
  return tables;
}

inline const Perimeter& perimeterFor(JudgeFormat format) {
  Perimeter& perimeter = judgeTables().perimeter(format);
  perimeter.runToEnd();
  return perimeter;
}

// By the complete table, which shares nothing with the perimeter that the judge's code asks.
inline int trueDistance(const Position& position) {
  static GoalTables tables(standard::goal);
  tables[Tier::Complete].runToEnd();
  return tables[Tier::Complete].table().distance(position);
}

inline std::string codeOf(const std::optional<Message>& message) {
  return message ? std::string(message->code()) : "none";
}

}  // namespace knights::test
