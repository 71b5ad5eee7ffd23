# shellcheck shell=bash disable=SC2154
# minirenju solve on one thread and on two, and its memory over a long input
need /usr/bin/time

# Sets `seconds` and `kilobytes`.
solve() {
  /usr/bin/time -o "$scratch/used" -f '%e %M' scripts/minirenju solve "${@:2}" >"$scratch/$1"
  read -r seconds kilobytes <"$scratch/used"
}

tail -n +2 src/test/resources/positions/mini-values.tsv | cut -f 1 >"$scratch/known"
for threads in 1 2; do
  solve "answers-$threads" "$scratch/known" --threads $threads
  printf '%d positions on %d: %5.1f s\n' "$(wc -l <"$scratch/known")" $threads "$seconds"
done
cmp "$scratch/answers-1" "$scratch/answers-2"
echo "The answers are the same."

for lines in 10000 100000; do
  awk -v lines=$lines 'BEGIN { while (lines--) print "4 4, 0 0, 4 5, 0 9" }' >"$scratch/easy"
  solve answers "$scratch/easy"
  printf '%6d easy positions: %5.1f s, %3d MB at most\n' $lines "$seconds" $((kilobytes / 1024))
done
