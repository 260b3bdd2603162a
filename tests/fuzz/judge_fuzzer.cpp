#include <cstdint>

#include "chunks.hpp"
#include "knights/judge/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  knights::fuzz::readBothWays(knights::JudgeReader(), {reinterpret_cast<const char*>(data), size});
  return 0;
}
