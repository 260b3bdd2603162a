#!/usr/bin/env bash
# Fuzzes the readers of positions, judge files and formulas. Needs clang++ with libFuzzer.
# With no arguments it is a short, seeded run; libFuzzer's own, such as -max_total_time=600, replace that.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- -seed=1 -runs=100000 -max_total_time=20

out=build/fuzz
flags=(-std=c++20 -O1 -g1 -Icore -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
rm -rf $out/seeds $out/*.o
mkdir -p $out/seeds
count=0
while IFS= read -r seed; do
  printf '%b' "$seed" >$out/seeds/$((count += 1))
done <tests/fuzz/seeds.txt
# Two compilers at a time.
printf '%s\n' core/knights/{messages,notation}/*.cpp core/knights/{judge/reader,formula/formula}.cpp |
  xargs -P 2 -I {} bash -c 'clang++ "$@" -c {} -o "$0/$(basename {} .cpp).o"' $out "${flags[@]}"

for target in position judge formula; do
  clang++ "${flags[@]}" tests/fuzz/${target}_fuzzer.cpp $out/*.o -o $out/$target
  mkdir -p $out/$target-corpus
  $out/$target -max_len=600 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$out/ "$@" \
    $out/$target-corpus $out/seeds tests/fixtures/forms
done
