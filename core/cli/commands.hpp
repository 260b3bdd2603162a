#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "knights/interface/settings.hpp"

namespace knights::cli {

// A command line that has been read and checked.
struct Request {
  Settings settings;
  std::optional<std::string> operand;  // a position, or the judge's file
  bool json = false;
};

Exit solveCommand(const Request& request);
Exit analyzeCommand(const Request& request);
Exit judgeCommand(const Request& request);
Exit generateCommand(const Request& request);
Exit censusCommand(const Request& request);
Exit verifyCommand(const Request& request);
Exit benchCommand(const Request& request);

}  // namespace knights::cli
