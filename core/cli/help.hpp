#pragma once

#include <string_view>

namespace knights::cli {

inline constexpr std::string_view help = R"(knights: shortest solutions of knight-swap puzzles

Usage:
  knights solve [POSITION] [--goal G] [--algorithm A] [--heuristic H] [--max-moves N] [--json]
  knights analyze [POSITION] [--goal G] [--json]    score every move, count shortest solutions
  knights judge uva|lightoj|scoi [FILE]             answer an online judge's input file
  knights generate --moves N [--count K] [--seed S] [--format line|uva|lightoj|scoi] [--goal G]
  knights census [--goal G] [--json]                count the positions at each distance
  knights verify [--goal G]                         prove the tables on every position
  knights bench                                     a node count that every build must match
  knights --help | --version

A position is its rows from the top, joined by / or by line breaks: 0 is a white knight, 1 a black
one, * an empty square and x no square. FEN works too. Put it in quotes, because of the *.
Without POSITION or FILE, standard input is read.

Options:
  --goal G         default: 11111/01111/00*11/00001/00000 for a 5x5 board with 12 knights of each
                   colour, and for any other board its own position with the colours swapped
  --algorithm A    auto (default), ida, bfs, bidirectional or table
  --heuristic H    for ida: pattern (default where it applies), misplaced or matching
  --max-moves N    look no further than N moves
  --max-nodes N    end as undecided after N positions (default: about ten seconds' worth)
  --max-memory MB  end as undecided rather than hold more (default: 512)
  --seed S         the same seed draws the same positions (default: from the clock)
  --json           one line of JSON for each answer

Examples:
  knights solve '10110/01*11/10111/01001/00000'
  knights solve '00100/*0001/11100/11010/11101' --json
  knights solve '1*1/***/0*0'
  knights generate --moves 12 --count 100 --seed 1 --format scoi | knights judge scoi

Exit status: 0 answered, 1 a write or a proof failed, 2 bad input or usage, 3 undecided.
)";

}  // namespace knights::cli
