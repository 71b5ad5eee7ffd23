# shellcheck shell=bash disable=SC2154
# the engine's memory, and forfeits in games with outside programs (C_GOMOKU_CLI and RAPFI name them)
need /usr/bin/time

# Thirty moves under each limit, with a change of board and rules after every five.
for megabytes in 72 80 350; do
  for game in "15 0" "15 1" "15 4" "20 0" "20 1" "20 4"; do
    read -r size rule <<<"$game"
    printf '%s\n' "START $size" "INFO rule $rule" "INFO timeout_turn 500" "INFO max_memory $((megabytes << 20))"
    printf 'BOARD\n7,7,2\n8,6,1\n%s,2\nDONE\n' 9,9 5,7 7,10 10,6 4,4
  done | /usr/bin/time -o "$scratch/used" -f %M scripts/pbrain-minirenju >"$scratch/replies"
  echo "max_memory of $megabytes MB: $(($(<"$scratch/used") / 1024)) MB at most, $(grep -c '^[0-9]' "$scratch/replies") moves"
done

manager=${C_GOMOKU_CLI:-c-gomoku-cli}
rapfi=${RAPFI:-pbrain-rapfi}
need "$manager"
need "$rapfi"

printf '%s\n' "0,0, 1,0, 3,2" "-5,-5, -3,-4, -2,-6" "4,-4, 4,-2, 1,-3" "-2,5, 0,3, -4,2" "6,0, 4,1, 3,-2" >"$scratch/openings"

echo "Under c-gomoku-cli, against itself at 50 ms a move:"
for round in "0 10 freestyle" "1 10 standard" "4 10 Renju"; do
  read -r rule games name <<<"$round"
  "$manager" -each tc=0/0.05 cmd="$PWD/scripts/pbrain-minirenju" -engine name=one -engine name=other -fatalerror \
    -rule "$rule" -boardsize 15 -games "$games" -repeat -transform -openings file="$scratch/openings" >"$scratch/log" 2>&1
  echo "  $name: $(grep -ciE 'error:|timeout at|illegal|unknown' "$scratch/log" || true) complaints"
  sed -nE 's/.*Finished game.*\{(Black |White )?(.*)\}/\2/p' "$scratch/log" | sort | uniq -c
done

echo "With Rapfi as --engine, at 50 ms a move:"
for game in gomoku standard renju; do
  scripts/minirenju match expert rapfi --engine "rapfi=$rapfi" --game $game --games 10 --time 0.05 |
    sed -nE "/^(Score|Forfeits|  Game)/s/^/  $game: /p"
done
