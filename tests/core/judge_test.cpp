#include "knights/judge/judge.hpp"

#include "judge_support.hpp"

namespace knights::test {
namespace {

struct Verdict {
  std::string output;
  std::vector<std::string> warnings;
  std::string error;

  bool operator==(const Verdict&) const = default;
};

Verdict judgeInChunks(const std::string& text, JudgeFormat format, std::size_t chunk) {
  Judge judge(format, {}, judgeTables());
  for (std::size_t fed = 0; !judge.ended(); fed += chunk) {
    if (fed < text.size()) judge.input().feed(std::string_view(text).substr(fed, chunk));
    if (fed >= text.size()) judge.input().finish();
    runInSlices(judge, 100);
  }
  Verdict verdict{judge.takeOutput(), {}, judge.error() ? judge.error()->text() : ""};
  for (const Message& warning : judge.takeWarnings()) verdict.warnings.push_back(warning.text());
  return verdict;
}

// Also checks that the size of the chunks makes no difference.
Verdict judged(const std::string& text, JudgeFormat format = JudgeFormat::Scoi) {
  Verdict whole = judgeInChunks(text, format, text.size() + 1);
  REQUIRE(judgeInChunks(text, format, 1) == whole);
  return whole;
}

Verdict form(const std::string& name) {
  return judged(fixture("forms/" + name + ".in"), JudgeFormat::Uva);
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

const std::string seven = "10110\n01*11\n10111\n01001\n00000\n";
const std::string eighteen = "01011\n110*1\n01110\n01010\n00100\n";

}  // namespace

TEST_CASE("each judge gets its own wording") {
  const std::string file = "2\n" + eighteen + seven;
  REQUIRE(judged(file, JudgeFormat::Uva).output ==
          "Unsolvable in less than 11 move(s).\nSolvable in 7 move(s).\n");
  REQUIRE(judged(file, JudgeFormat::LightOj).output ==
          "Case 1: Unsolvable in less than 16 move(s).\nCase 2: Solvable in 7 move(s).\n");
  REQUIRE(judged(file, JudgeFormat::Scoi).output == "-1\n7\n");
}

TEST_CASE("both sides of each judge's limit") {
  std::string file;
  std::string scoi;
  std::string uva;
  for (const auto& row : fixtureRows("positions.tsv")) {
    const int distance = std::stoi(row[1]);
    file += writeCase(JudgeFormat::Uva, puzzleOf(row[0]).start);
    scoi += (distance <= 15 ? row[1] : "-1") + '\n';
    uva += distance <= 10 ? "Solvable in " + row[1] + " move(s).\n"
                          : "Unsolvable in less than 11 move(s).\n";
  }
  REQUIRE(judged(file) == Verdict{scoi});
  REQUIRE(judged(file, JudgeFormat::Uva) == Verdict{uva});
}

TEST_CASE("a file gives the same answers however it was saved") {
  const Verdict clean{fixture("forms/expected.out")};
  for (const char* name : {"bom", "clean", "crlf", "empty-lines", "fenced", "full-width",
                           "indented", "no-break-spaces", "no-count", "no-final-newline",
                           "spaced-cells", "spare-spaces", "star", "title", "utf16"}) {
    CAPTURE(name);
    REQUIRE(form(name) == clean);
  }

  const std::string text = fixture("forms/clean.in");
  std::string bigEndian;
  for (const char c : text) bigEndian += {'\0', c};
  REQUIRE(judged(bigEndian, JudgeFormat::Uva) == clean);
  REQUIRE(judged("\321\371\300\375\312\344\310\353\n" + text, JudgeFormat::Uva) ==
          clean);  // a title in GBK
  REQUIRE(judged("Entr\351e\n=====\n" + text + "\032", JudgeFormat::Uva) == clean);
  REQUIRE(judged("2,,,,\n" + sample + "\n" + longSample) == Verdict{"7\n-1\n"});
}

TEST_CASE("a doubtful file is answered with a warning") {
  const std::string expected = fixture("forms/expected.out");
  REQUIRE(
      form("warn-stripped") ==
      Verdict{expected,
              {"line 14: row 3 is one square short, and was read as ending in the empty square"}});
  REQUIRE(form("warn-extra-case") ==
          Verdict{expected,
                  {"line 27: text follows the last of the 5 counted case(s), and was ignored"}});

  const Verdict many = judged("30\n" + repeated("11111\n01101\n0111\n00100\n00000\n", 30) + "end");
  REQUIRE(many.output == repeated("6\n", 30));
  REQUIRE(many.warnings.size() == Judge::mostWarnings + 2);
  REQUIRE(many.warnings.back() == "10 more warning(s) are not shown");
}

TEST_CASE("a bad file keeps the answers before its error") {
  const std::string expected = fixture("forms/expected.out");
  REQUIRE(form("bad-missing-case") ==
          Verdict{expected, {}, "line 26: 6 case(s) were announced and 5 found"});
  for (const auto& [name, error] :
       {std::pair{"bad-letter-o", "line 13, column 1: 'O' is not a square"},
        {"bad-thirteen-black", "line 12: this board has 11 white and 13 black"},
        {"bad-two-empties", "line 12: this board has 12 white and 11 black knights and 2 empty"}}) {
    const Verdict verdict = form(name);
    REQUIRE(verdict.output == "Solvable in 7 move(s).\nSolvable in 4 move(s).\n");
    REQUIRE(verdict.error.starts_with(error));
  }
  REQUIRE(judged("2\n" + seven + "10110\n01*11\n") ==
          Verdict{"7\n", {}, "line 7: case 2 has 2 row(s), not 5"});
  REQUIRE(judged("1\n10110\n01*11\n101111\n01001\n00000").error ==
          "line 4: row 3 has 6 square(s), not 5");
  REQUIRE(judged("").error.starts_with("line 1: there are no cases here"));
  REQUIRE(judged("99999999999999999999999\n" + seven) ==
          Verdict{"", {}, "line 1: a file has at most 100000000 cases"});
  REQUIRE(judged("0\n") == Verdict{});
}

TEST_CASE("a first line that could be a row is the count whenever the cases read that way") {
  const std::string endsLikeTheCount = "11111\n01111\n00*11\n00000\n10000\n";
  const std::string answer = judged("1\n" + endsLikeTheCount).output;
  REQUIRE(judged("10000\n" + repeated(endsLikeTheCount, 10'000)) ==
          Verdict{repeated(answer, 10'000)});
  REQUIRE(judged("1000\n" + repeated(seven, 1000)) == Verdict{repeated("7\n", 1000)});
  REQUIRE(judged("1000\n" + repeated(seven, 3)) ==
          Verdict{"7\n7\n7\n", {}, "line 16: 1000 case(s) were announced and 3 found"});
  REQUIRE(judged(seven + eighteen) == Verdict{"7\n-1\n"});
  REQUIRE(judged("1000 \n11111\n01111\n00011\n00000\n") ==
          judged("1\n1000*\n11111\n01111\n00011\n00000\n"));
}

TEST_CASE("kept cases have their true distances") {
  Judge judge(JudgeFormat::Uva, {}, judgeTables(), Judge::Cases::Exact);
  judge.input().feed("2\n" + seven + eighteen);
  judge.input().finish();
  judge.runToEnd();
  REQUIRE(judge.takeOutput() == "Solvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n");
  const Judge::Case second = judge.takeCases().at(1);
  REQUIRE(second.distance == 18);
  REQUIRE(second.line == 7);
}

}  // namespace knights::test
