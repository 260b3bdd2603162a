#include <cstdint>

#include "chunks.hpp"
#include "knights/notation/move_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knights;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  fuzz::readBothWays(PositionReader(PositionReader::Holds::Many), bytes);

  Warnings warnings;
  if (const Expected<Setup> setup = readPosition(bytes, warnings)) {
    const Expected<Puzzle> puzzle = makePuzzle(*setup, std::nullopt);
    fuzz::require(!puzzle || puzzle->goal.black.size() == puzzle->start.black.size());
  }
  if (const auto moves = readMoves(bytes, standard::board, standard::goal)) {
    for (const Move move : *moves) fuzz::require(standard::board.jumpsFrom(move.from).has(move.to));
  }
  return 0;
}
