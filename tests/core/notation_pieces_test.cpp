// How further colours, numbers, chess pieces and free squares are written.
#include "knights/model/writer.hpp"
#include "support.hpp"

namespace knights::test::piece_notation {
namespace {

// "START to GOAL", or else the error's code.
std::string read(const std::string& start, const NamedValues& settings = {}) {
  const Expected<Puzzle> puzzle = readPuzzle(start, settings);
  if (!puzzle) return std::string(puzzle.error().code());
  return writePosition(puzzle->board, puzzle->start) + " to " + writeGoal(*puzzle);
}

const NamedValues tiles{{"piece", "tile"}};

}  // namespace

TEST_CASE("notation: sliding puzzles are read as their solvers write them") {
  for (const char* text :
       {"123/405/786", "123/4*5/786", "123/4 5/786", "123405786", "1 2 3 4 0 5 7 8 6",
        "[1, 2, 3, 4, 0, 5, 7, 8, 6]", "1 2 3\n4 0 5\n7 8 6", "1 2 3\n4 _ 5\n7 8 6",
        "1 2 3\n4   5\n7 8 6", "123\n405\n786", "1,2,3\n4,,5\n7,8,6", "[[1,2,3],[4,0,5],[7,8,6]]",
        "[[1, 2, 3],\n [4, None, 5],\n [7, 8, 6]]", "[\n [1, 2, 3],\n [4, 0, 5],\n [7, 8, 6],\n]",
        "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4| |5|\n+-+-+-+\n|7|8|6|\n+-+-+-+",
        "3 | 1 2 3\n2 | 4 0 5\n1 | 7 8 6\n    a b c"}) {
    CAPTURE(text);
    CHECK(read(text, tiles) == "123/4*5/786 to 123/456/78*");
  }
  for (const char* text :
       {"1,2,3,4/5,6,*,8/9,10,7,11/13,14,15,12", "1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12",
        "1 2 3 4\n5 6 0 8\n9 10 7 11\n13 14 15 12",
        " 1  2  3  4\n 5  6     8\n 9 10  7 11\n13 14 15 12",
        "01 02 03 04\n05 06 00 08\n09 10 07 11\n13 14 15 12",
        "1\t2\t3\t4\n5\t6\t\t8\n9\t10\t7\t11\n13\t14\t15\t12",
        "1 2 3 4 / 5 6 . 8 / 9 10 7 11 / 13 14 15 12",
        "[[1, 2, 3, 4], [5, 6, 0, 8], [9, 10, 7, 11], [13, 14, 15, 12]]"}) {
    CAPTURE(text);
    CHECK(read(text, tiles) ==
          "1,2,3,4/5,6,*,8/9,10,7,11/13,14,15,12 to 1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,*");
  }
  CHECK(read("1 4 7\n2 5 8\n3 6 0", tiles) == "147/258/36* to 123/456/78*");
  CHECK(read("123405786", {{"goal", "0 1 2 3 4 5 6 7 8"}, {"piece", "tile"}}) ==
        "123/4*5/786 to *12/345/678");
  CHECK(read("1 2 3      1 2 3\n4 0 5  ->  4 5 6\n7 8 6      7 0 8", tiles) ==
        "123/4*5/786 to 123/456/7*8");
}

TEST_CASE("notation: a goal is read by the pieces of its start") {
  CHECK(read("Bn*/***", {{"goal", "???/??B"}}) == "Bn*/*** to ???/??B");
  CHECK(read("Rn*/***", {{"goal", "n2/???"}}) == "Rn*/*** to n**/???");
  CHECK(read("22*/*1*", {{"goal", "2*?/*2?"}}) == "22*/*1* to 2*?/*2?");
  CHECK(read("0*1/2**", {{"goal", "0?1/2??"}}) == "0*1/2** to 0?1/2??");
  CHECK(read("B.B/.../W.W", {{"goal", "W??/???/??B"}}) == "1*1/***/0*0 to 0??/???/??1");
  CHECK(read("10*/*** -> ??1/???") == "10*/*** to ??1/???");
}

TEST_CASE("notation: chess pieces keep their letters, and every position reads back") {
  CHECK(read("bbbb/4/4/4/BBBB w - - 0 1") ==
        "bbbb/****/****/****/BBBB to BBBB/****/****/****/bbbb");
  CHECK(read("♜·♞\n···\n♖·♘") == "r*n/***/R*N to R*N/***/r*n");
  CHECK(read("♗*/**", {{"goal", "**/*♗"}}) == "♗*/** to **/*♗");
  CHECK(read("B*/**", {{"goal", "**/*B"}}) == "1*/** to **/*1");
  CHECK(read("2,*/*,2", {{"goal", "22/**"}}) == "2,*/*,2 to 22/**");
}

TEST_CASE("notation: what cannot be a puzzle is refused with its cause") {
  CHECK(read("123/456/78*") == "needs-piece");
  CHECK(read("123/456/78*", {{"piece", "knight"}}) == "123/456/78* to 123/456/78*");
  CHECK(read("p*n/***/P*N") == "no-pawns");
  CHECK(read("♟·♜\n···\n♙·♖") == "no-pawns");
  CHECK(read("12*/***/0*0") == "needs-goal");
  CHECK(read("121/222/020") == "third-colour");
  CHECK(read("1 2 3 4\n5 6 7 8", tiles) == "no-empty-square");
  CHECK(read("123/456/789") == "no-empty-square");
  CHECK(read("1?*/***/0**") == "stray-character");
  CHECK(read("1,10/11,*", tiles) == "1,10/11,* to 1,10/11,*");
  CHECK(read("1,10/11,*") == "needs-piece");
  CHECK(read("12*/***", {{"goal", "3??/???"}}) == "goal-pieces");
  CHECK(read("12*/2**", {{"goal", "1?*/***"}}) == "goal-room");
  CHECK(read("12*/***", {{"goal", "21*/***"}, {"rules", "white-first"}}) == "needs-sides");
  CHECK(read("r*R/***", {{"attacks", "forbidden"}}) == "attack-in-position");
  CHECK(read("10110/01*11/10211/01001/00000") == "stray-character");
}

}  // namespace knights::test::piece_notation
