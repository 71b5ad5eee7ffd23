# shellcheck shell=bash disable=SC2154
# the solver on empty boards, known values, quiet positions and published Renju problems
#   BASELINE   an earlier release's jar, to show beside this one in the parts `boards` and `nodes`
#   PROBLEMS   a file of Renju problems: see below
#   PARTS      some of: boards analyze values quiet nodes problems
#   RUNS       how many times each board is timed; the median is shown
export JAVA_OPTS=-Xmx512m
positions=src/test/resources/positions
jars=("$jar" ${BASELINE:+"$BASELINE"})

# Runs START, MOVES and COMMAND in a new JVM. Sets `reply`, its first line `verdict`, and `millis` from start to exit.
ask() {
  local start=${EPOCHREALTIME/./}
  reply=$({
    echo "$1"
    xargs -r -n 2 <<<"$2"
    echo "$3"
  } | scripts/minirenju | sed "1,/> $3/d" | tail -n +2)
  verdict=${reply%%$'\n'*}
  millis=$(((${EPOCHREALTIME/./} - start) / 1000))
}

# Prints a line of nodes and milliseconds for each problem, from the jar with this index.
count_nodes() {
  [[ -d $scratch/classes$1 ]] || javac -d "$scratch/classes$1" -cp "${jars[$1]}" scripts/benchmarks/SolverNodes.java
  java "$JAVA_OPTS" -XX:+UseSerialGC -cp "${jars[$1]}:$scratch/classes$1" SolverNodes "${@:2}"
}

# Each line has a name, then nodes and milliseconds, and the same for any baseline.
table() {
  awk -v title="$1" '
    BEGIN { printf "  %-16s %10s %7s %10s %7s\n", title, "nodes", "ms", "baseline", "ms" }
    { printf "  %-16s %10s %7s %10s %7s\n", $1, $2, $3, $4, $5 }'
}

boards() {
  local runs=${RUNS:-3}
  for game in mini 6,5,4 6,6,4 8,8,4 5,5,4 7,4,4 6,6,5 7,7,5 8,4,4 9,4,4; do
    for ((run = 0; run < runs; run++)); do
      for index in "${!jars[@]}"; do
        count_nodes "$index" 200000000 "$game" >>"$scratch/$game.$index"
      done
    done
    echo "$game $(for file in "$scratch/$game".*; do sort -n -k 2 "$file" | sed -n "$((runs / 2 + 1))p"; done | xargs)"
  done | table "Empty board"
}

analyze() {
  ask new "" "analyze 300"
  echo "  analyze: $(grep -oE '[-+][0-9]+' <<<"$reply" | wc -l) exact lengths in $millis ms."
}

values() {
  local right=0 rows=0 slowest=0 sides=(Black White)
  while IFS=$'\t' read -r moves value length _; do
    mover=$(($(wc -w <<<"$moves") / 2 % 2))
    case $value in
      win) expected="${sides[mover]} wins in $length." ;;
      loss) expected="${sides[1 - mover]} wins in $length." ;;
      *) expected=Draw. ;;
    esac
    ask new "$moves" "solve 10"
    [[ $verdict == "$expected" ]] && right=$((right + 1))
    rows=$((rows + 1)) slowest=$((millis > slowest ? millis : slowest))
  done < <(tail -n +2 "$positions/mini-values.tsv")
  echo "  Known values: $right of $rows exact, the slowest in $slowest ms."
}

quiet() {
  local decided=0 rows=0
  while read -r moves; do
    ask new "$moves" "solve 1"
    [[ $verdict == *wins* || $verdict == Draw. ]] && decided=$((decided + 1))
    rows=$((rows + 1))
  done <"$positions/mini-quiet.txt"
  echo "  Quiet positions: $decided of $rows decided within 1 s each."
}

in_sgf() {
  awk '{ for (i = 1; i < NF; i += 2) printf "[%c%c]", 97 + $(i + 1), 97 + $i }' <<<"$1"
}

# After a heading, a problem is a line with tabs between VCF or VCT, Black's points, White's points, and the side that
# moves and wins.
shopt -s nullglob
mkdir "$scratch/problems"
row=0
while IFS=$'\t' read -r kind black white winner _; do
  row=$((row + 1)) winner=${winner^}
  echo "(;SZ[15]RU[Renju]AB$(in_sgf "$black")AW$(in_sgf "$white")PL[${winner:0:1}])" \
    >"$scratch/problems/$kind-$(printf %04d "$row")-$winner"
done < <(tail -n +2 "${PROBLEMS:-/dev/null}")

nodes() {
  local files=("$scratch"/problems/*)
  ((${#files[@]} > 0)) || return 0
  for index in "${!jars[@]}"; do
    count_nodes "$index" 1000000 "${files[@]}" >"$scratch/nodes.$index"
  done
  paste <(printf '%s\n' "${files[@]##*/}") "$scratch"/nodes.* | table Problem
}

# `solve` goes on to look for the shortest win, so a short limit is tried first to save time.
problems() {
  for kind in VCF:1 VCT:5; do
    local solved=0 files=("$scratch/problems/${kind%:*}"*)
    for file in "${files[@]}"; do
      ask "load $file" "" "solve 0.3"
      [[ $verdict == *wins* ]] || ask "load $file" "" "solve ${kind#*:}"
      [[ $verdict == "${file##*-} wins"* ]] && solved=$((solved + 1))
    done
    ((${#files[@]} == 0)) || echo "  Renju ${kind%:*}: $solved of ${#files[@]} proven within ${kind#*:} s each."
  done
}

for part in ${PARTS:-boards analyze values quiet nodes problems}; do
  "$part"
done
