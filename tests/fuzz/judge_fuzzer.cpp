#include <algorithm>
#include <array>
#include <cstdint>

#include "chunks.hpp"
#include "knights/judge/reader.hpp"

namespace {

// The short cut for a plain case gives what the grammar gives, or nothing.
void checkShortCut(std::string_view bytes) {
  using namespace knights;
  LineReader lines;
  lines.feed(bytes);
  lines.finish();
  std::array<PlainRow, 5> plainRows;
  Rows rows;
  for (PlainRow& plain : plainRows) {
    const std::optional<Line> line = lines.next();
    if (!line) return;
    plain = PlainRow(line->text);
    rows.push_back({{line->number, 1}, std::string(line->text)});
  }
  if (const std::optional<PlainCase> found = readPlainCase(plainRows)) {
    const BoardReading reading = readBoard(rows, 5);
    fuzz::require(reading.error || reading.setup.position == found->position);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  knights::fuzz::readBothWays(knights::JudgeReader(), bytes);
  checkShortCut(bytes);
  return 0;
}
