// A solution of the judges' problem for `knights stress` to test, written as a contestant would:
// `program uva|scoi [FLAW]`. Each flaw is a real slip in the code, not an altered answer.

#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <utility>

namespace {

std::string flaw;
std::string goal = "111110111100*110000100000";
std::string board;
std::set<std::string> visited;
std::array<int, 8> rowSteps{1, 1, -1, -1, 2, 2, -2, -2};
std::array<int, 8> columnSteps{2, -2, 2, -2, 1, -1, 1, -1};

int misplaced() {
  int count = 0;
  for (int i = 0; i < 25; ++i) {
    if (board[i] != goal[i] && (board[i] != '*' || flaw == "counts-empty")) ++count;
  }
  return count;
}

bool search(int empty, int previous, int movesLeft) {
  const int estimate = misplaced();
  if (estimate == 0 || estimate > movesLeft) return estimate == 0;
  if (flaw == "visited" && !visited.insert(board).second) return false;
  for (int i = 0; i < 8; ++i) {
    const int row = empty / 5 + rowSteps[i];
    const int column = empty % 5 + columnSteps[i];
    const int next = row * 5 + column;
    if (row < 0 || row > 4 || column < 0 || column > 4 || next == previous) continue;
    std::swap(board[empty], board[next]);
    const bool found = search(next, empty, movesLeft - 1);
    std::swap(board[empty], board[next]);
    if (found) return true;
  }
  return false;
}

void readBoard() {
  board.clear();
  std::array<char, 16> line{};
  for (int row = 0; row < 5 && std::fgets(line.data(), line.size(), stdin) != nullptr; ++row) {
    std::string text(line.data());
    if (flaw == "trims") text.erase(0, text.find_first_not_of(' '));
    board += text.substr(0, 5);
  }
  for (char& square : board) square = square == '0' || square == '1' ? square : '*';
  board.resize(25, '*');
}

void print(bool uva, bool solved, int moves) {
  if (!uva) std::printf("%d\n", solved ? moves : -1);
  if (uva && solved) std::printf("Solvable in %d move(s).\n", moves);
  if (uva && !solved) std::puts("Unsolvable in less than 11 move(s).");
}

// The flaws that concern the process and not the search.
void misbehave() {
  if (flaw == "crashes") {
    static_cast<void>(std::fputs("index out of range\n", stderr));
    std::abort();
  }
  while (flaw == "floods") std::puts("searching");
  // A child that outlives this process, and holds its output open.
  if ((flaw == "hangs" || flaw == "leaves-child") && fork() == 0) pause();
  if (flaw == "hangs") pause();
}

}  // namespace

int main(int argc, char** argv) {
  const bool uva = std::string(argv[1]) == "uva";
  flaw = argc > 2 ? argv[2] : "";
  if (flaw == "offsets") columnSteps[5] = 1;
  int limit = (uva ? 10 : 15) - (flaw == "limit" ? 1 : 0);

  std::array<char, 16> count{};
  if (std::fgets(count.data(), count.size(), stdin) == nullptr) return 1;
  for (long cases = std::strtol(count.data(), nullptr, 10); cases > 0; --cases) {
    readBoard();
    int moves = 0;
    for (; moves <= limit; ++moves) {
      visited.clear();
      if (search(static_cast<int>(board.find('*')), -1, moves)) break;
    }
    if (moves == 2) misbehave();
    print(uva, moves <= limit, moves);
    if (flaw == "left-over" && moves <= limit) limit = moves;
  }
}
