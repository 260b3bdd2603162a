#pragma once

#include <string_view>
#include <vector>

#include "knights/board/board.hpp"
#include "knights/messages/message.hpp"

namespace knights {

// Reads moves such as "b1-c3 d2-b1", and checks that each is legal in its turn from `position`.
// Commas, line breaks, capitals and move numbers ("1.") may occur, and hyphens may be left out.
Expected<std::vector<Move>> readMoves(std::string_view text, const Board& board, Position position);

}  // namespace knights
