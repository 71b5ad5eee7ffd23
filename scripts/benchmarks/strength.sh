# shellcheck shell=bash disable=SC2154
# expert at five in a row against Rapfi and PentaZen (RAPFI and PENTAZEN name them); over an hour of one core
games=${GAMES:-100}
results=${RESULTS:-$scratch}

if [[ -z ${RAPFI:-}${PENTAZEN:-} ]]; then
  echo "Skipped: neither RAPFI nor PENTAZEN names an engine."
  exit
fi
for peer in "${RAPFI:-}" "${PENTAZEN:-}"; do
  [[ -z $peer ]] || need "$peer"
done
mkdir -p "$results"

# Each peer runs through a script that reads its path from the environment, so that no path needs quoting.
cat >"$scratch/peer" <<'END'
case $1 in
  pentazen) exec "$PENTAZEN" ;;
  rapfi) exec "$RAPFI" ;;
  rapfi-10k) exec "$RAPFI" < <(echo "INFO max_node 10000" && exec cat) ;;
esac
END

# One opening for every two games: those in the file OPENINGS, but not for Renju, and then the engine's own.
make_openings() {
  local game=$1 given=/dev/null
  [[ $game == renju ]] || given=${OPENINGS:-/dev/null}
  local missing=$(((games + 1) / 2 - $(awk NF "$given" | wc -l)))
  awk NF "$given"
  ((missing <= 0)) || scripts/minirenju openings --game "$game" --count $missing
}

# A match whose score is already in RESULTS is not played again, so an interrupted run can go on.
play() {
  local game=$1 peer=$2
  local openings=$results/$game-openings.txt score=$results/$game-$peer.txt
  if [[ ! -f $openings ]]; then
    make_openings "$game" >"$scratch/openings"
    mv "$scratch/openings" "$openings"
  fi
  if [[ ! -f $score ]]; then
    rm -rf "${results:?}/$game-$peer"
    JAVA_OPTS="-Xmx512m -XX:+UseSerialGC" scripts/minirenju match expert "$peer" --game "$game" --time 0.3 \
      --games "$games" --threads "${THREADS:-1}" --openings "$openings" --records "$results/$game-$peer" \
      --engine "$peer=bash '$scratch/peer' $peer" >"$scratch/score"
    mv "$scratch/score" "$score"
  fi
  cat "$score"
  echo
}

[[ -z ${RAPFI:-} ]] || play gomoku rapfi-10k
[[ -z ${PENTAZEN:-} ]] || play gomoku pentazen
if [[ -n ${RAPFI:-} ]]; then
  play renju rapfi-10k
  play standard rapfi-10k
  play gomoku rapfi
fi
