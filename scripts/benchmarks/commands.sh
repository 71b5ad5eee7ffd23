# shellcheck shell=bash disable=SC2154
# piped move and undo commands, and their memory, against GNU Go (GNUGO names it)
gnugo=${GNUGO:-$(PATH=$PATH:/usr/games command -v gnugo || echo gnugo)}
need hyperfine
need "$gnugo"
need /usr/bin/time

# Prints that many commands, which play each point in turn and take it back: for miniRenju, or with "gtp" for GNU Go.
commands() {
  awk -v count="$1" -v dialect="${2:-}" 'BEGIN {
    if (dialect == "gtp") print "boardsize 10"
    for (i = 0; i < count / 2; i++) {
      row = int(i / 10) % 10
      column = i % 10
      if (dialect == "gtp") print "play black " substr("ABCDEFGHJK", column + 1, 1) (row + 1)
      else print "move " row " " column
      print "undo"
    }
  }'
}

commands 1000000 >"$scratch/ours"
commands 1000000 gtp >"$scratch/theirs"
# A refusal is quicker than a move, so a run counts only if every command was accepted.
hyperfine --runs 3 --style none --export-csv "$scratch/times.csv" \
  -n "GNU Go" "test \$('$gnugo' --mode gtp <'$scratch/theirs' | grep -c '^=') = 1000001" \
  -n miniRenju "test \$(scripts/minirenju <'$scratch/ours' | grep -c '^Ok') = 1000000" 2>"$scratch/log" ||
  { cat "$scratch/log" >&2 && exit 1; }
awk -F, 'NR == 2 { peer = $4 }
  NR > 1 { printf "%-10s %6.2f s  %8.0f commands a second  %5.1f x\n", $1, $4, 1000000 / $4, peer / $4 }' \
  "$scratch/times.csv"

for count in 1000000 10000000; do
  commands $count | /usr/bin/time -f %M -o "$scratch/peak" scripts/minirenju >/dev/null
  printf '%8d commands: %d MB at the peak\n' $count $(($(<"$scratch/peak") / 1024))
done
