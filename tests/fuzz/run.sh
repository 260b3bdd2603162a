#!/usr/bin/env bash
# Fuzzes the readers of positions and of judge files. Needs clang++ with libFuzzer.
# With no arguments it is a short, seeded run; libFuzzer's own, such as -max_total_time=600, replace that.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- -seed=1 -runs=100000

out=build/fuzz
flags=(-std=c++20 -O1 -g -Icore -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
mkdir -p $out/seeds
printf '10110/01 11/10111/01001/00000\n\nn1n/3/N1N w - - 0 1\n1,0,,1\n0,1,1,0\n' >$out/seeds/positions
printf '1. b1-c3, d2b1\n' >$out/seeds/moves
for source in core/knights/{messages,notation}/*.cpp; do
  clang++ "${flags[@]}" -c "$source" -o "$out/$(basename "$source" .cpp).o"
done

for target in position judge; do
  clang++ "${flags[@]}" tests/fuzz/${target}_fuzzer.cpp $out/*.o -o $out/$target
  mkdir -p $out/$target-corpus
  $out/$target -max_len=600 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$out/ "$@" \
    $out/$target-corpus $out/seeds tests/fixtures/forms
done
