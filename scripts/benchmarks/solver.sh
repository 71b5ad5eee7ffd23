# shellcheck shell=bash disable=SC2154
# the solver on known values, quiet positions, empty boards and every first move
export JAVA_OPTS=-Xmx512m
positions=src/test/resources/positions

# Solves GAME after MOVES in a new JVM for at most SECONDS. Sets `verdict`, and `millis` from start to exit.
solve() {
  local start=${EPOCHREALTIME/./}
  verdict=$({
    echo "new $1"
    xargs -r -n 2 <<<"$2"
    echo "solve $3"
  } | scripts/minirenju | sed -n '/> solve/{n;n;p;}')
  millis=$(((${EPOCHREALTIME/./} - start) / 1000))
}

report() {
  printf '%-18s %-26s %6d ms\n' "$1" "$verdict" "$millis"
}

for game in mini 6,5,4 6,6,4 8,8,4 5,5,4 7,4,4 6,6,5 7,7,5 8,4,4; do
  solve "$game" "" 60
  report "$game"
done

right=0 rows=0 slowest=0
sides=(Black White)
while IFS=$'\t' read -r moves value length _; do
  mover=$(($(wc -w <<<"$moves") / 2 % 2))
  case $value in
    win) expected="${sides[mover]} wins in $length." ;;
    loss) expected="${sides[1 - mover]} wins in $length." ;;
    *) expected=Draw. ;;
  esac
  solve mini "$moves" 10
  [[ $verdict == "$expected" ]] && right=$((right + 1))
  rows=$((rows + 1)) slowest=$((millis > slowest ? millis : slowest))
done < <(tail -n +2 "$positions/mini-values.tsv")
echo "Known values: $right of $rows exact, the slowest in $slowest ms."

decided=0 rows=0
while read -r moves; do
  solve mini "$moves" 1
  [[ $verdict == *wins* || $verdict == Draw. ]] && decided=$((decided + 1))
  rows=$((rows + 1))
done <"$positions/mini-quiet.txt"
echo "Quiet positions: $decided of $rows decided within 1 s each."

# Five seconds are enough to decide each; more would only go to the length of a win.
for row in 0 1 2 3 4; do
  for ((column = row; column <= 4; column++)); do
    solve mini "$row $column" 5
    report "first move $row $column"
  done
done
