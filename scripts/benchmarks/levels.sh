# shellcheck shell=bash disable=SC2154
# each level against the one below from fair openings, and level 4 against itself; about an hour of one core
games=${GAMES:-200}
export JAVA_OPTS=-Xmx512m

play() {
  scripts/minirenju match "$1" "$2" --game "$game" --games "$3" --openings fair --threads "${THREADS:-1}" "${@:4}"
}

for game in ${BOARDS:-mini gomoku}; do
  for level in ${LEVELS:-1 2 3 4 5 6 7 8}; do
    below=level:$((level - 1))
    ((level > 1)) || below=greedy
    echo "$game, level:$level against $below: $(play "level:$level" "$below" "$games" | grep ^Score)"
    ((level == 4)) || continue
    play level:4 level:4 $((2 * games)) --records "$scratch/$game" >/dev/null
    cat "$scratch/$game"/*.sgf | awk -v game="$game" '
      /RE\[/ { games++; points += /RE\[B/ ? 1 : /RE\[0/ ? 0.5 : 0 }
      END { printf "%s: level:4 against itself scores %.1f%% as Black in %d games\n", game, 100 * points / games, games }'
  done
done
