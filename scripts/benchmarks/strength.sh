# shellcheck shell=bash disable=SC2154
# one match of expert against another engine under c-gomoku-cli (C_GOMOKU_CLI, PEER and OPENINGS name them)
if [[ -z ${PEER:-} || -z ${OPENINGS:-} ]]; then
  echo "Skipped: PEER must name an engine, and OPENINGS a file of openings."
  exit
fi
runner=${C_GOMOKU_CLI:-c-gomoku-cli}
need "$runner"
need "$PEER"
log=${LOG:-$scratch/log}

# The runner splits a command at its spaces, unless they are escaped.
command_for() {
  printf 'cmd=%s' "$1" | sed 's/[\\ ]/\\&/g'
}

"$runner" -rule "${RULE:-0}" -boardsize "${SIZE:-15}" -games "${GAMES:-100}" -repeat \
  -openings file="$OPENINGS" -concurrency "${AT_ONCE:-1}" \
  -engine name=expert "$(command_for "$PWD/scripts/pbrain-minirenju")" tc="0/${TIME:-0.1}" thread="${THREADS:-1}" \
  -engine name=peer "$(command_for "$PEER")" tc="0/${PEER_TIME:-${TIME:-0.1}}" >"$log" 2>"$scratch/errors" || {
  tail -n 3 "$scratch/errors" >&2
  exit 1
}

echo "How the games ended:"
sed -nE 's/.*Finished game.*\{(Black |White )?(.*)\}/\2/p' "$log" | sort | uniq -c

echo "Times that expert overran: $(grep -c 'engine expert timeout' "$log" || true)."

# A peer can miss the START of a game, and the runner then gives either side a time forfeit. So those are not scored.
grep 'Finished game' "$log" | grep -v 'time forfeit' | awk '
  / 1\/2-1\/2 / { drawn++; next }
  /\(expert vs peer\): 1-0|\(peer vs expert\): 0-1/ { won++; next }
  { lost++ }
  END {
    score = (won + drawn / 2) / NR
    margin = 1.96 * sqrt(((won + drawn / 4) / NR - score * score) / NR)
    printf "Won %d, lost %d, drawn %d: %.1f%% +- %.0f at 95%% confidence.\n", won, lost, drawn, 100 * score, 100 * margin
  }'
