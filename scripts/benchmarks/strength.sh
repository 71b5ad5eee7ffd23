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
  -engine name=peer "$(command_for "$PEER")" tc="0/${PEER_TIME:-${TIME:-0.1}}" >"$log" 2>&1 || {
  tail -n 3 "$log" >&2
  exit 1
}

echo "How the games ended:"
sed -nE 's/.*Finished game.*\{(Black |White )?(.*)\}/\2/p' "$log" | sort | uniq -c

# The runner's last score is "Score of expert vs peer: WON - LOST - DRAWN ...".
grep '^Score of' "$log" | tail -n 1 | awk '{
  won = $6; lost = $8; drawn = $10; games = won + lost + drawn
  score = (won + drawn / 2) / games
  margin = 1.96 * sqrt(((won + drawn / 4) / games - score * score) / games)
  printf "Won %d, lost %d, drawn %d: %.1f%% +- %.0f at 95%% confidence.\n", won, lost, drawn, 100 * score, 100 * margin
}'
