# shellcheck shell=bash disable=SC2154
# how long a review, a puzzle and a fair opening take, each in a new JVM
export JAVA_OPTS=-Xmx512m
runs=${RUNS:-10}

# Prints the median and the longest time of a script, in which SEED stands for each run's number.
measure() {
  local title=$1 game=$2 run start
  shift 2
  for ((run = 1; run <= runs; run++)); do
    start=${EPOCHREALTIME/./}
    printf '%s\n' "${@//SEED/$run}" | scripts/minirenju --game "$game" --seed "$run" --strict >>"$scratch/output"
    echo $(((${EPOCHREALTIME/./} - start) / 1000))
  done | sort -n | awk -v title="$game, $title" '
    { times[NR] = $1 }
    END { printf "%-36s median %5d ms, longest %5d ms\n", title, times[int((NR + 1) / 2)], times[NR] }'
}

# Keeps the moves of games between two middling levels, of about this length.
record_games() {
  local game=$1 fewest=$2 most=$3 kept=0 file moves
  scripts/minirenju match level:5 level:5 --game "$game" --games $((40 * runs)) --records "$scratch/$game" >/dev/null
  for file in "$scratch/$game"/*.sgf; do
    moves=$(grep -o ';[BW]\[' "$file" | wc -l)
    ((moves < fewest || moves > most)) || {
      kept=$((kept + 1))
      cp "$file" "$scratch/$game-$kept.sgf"
    }
  done
}

for game in mini gomoku; do
  measure "start-up alone" $game quit
  measure "new fair" $game "new fair"
  measure "puzzle 2" $game "puzzle 2"
  measure "puzzle 5" $game "puzzle 5"
done

record_games mini 15 25
: >"$scratch/output"
measure "review of 15 to 25 moves" mini "load $scratch/mini-SEED" review
echo "Reviews with a move left unproven: $(grep -c '^Nothing is proven' "$scratch/output" || true) of $runs."
runs=$(((runs + 2) / 3))
record_games gomoku 50 70
measure "review of 50 to 70 moves" gomoku "load $scratch/gomoku-SEED" review
