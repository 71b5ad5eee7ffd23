# shellcheck shell=bash disable=SC2154
# matches of greedy against tactical on one thread, and their memory
need /usr/bin/time

for games in 10000 100000; do
  /usr/bin/time -o "$scratch/used" -f '%e %M' scripts/minirenju match greedy tactical --games $games >"$scratch/score"
  read -r seconds kilobytes <"$scratch/used"
  printf '%6d games: %5.2f s, %3d MB at most. %s\n' $games "$seconds" $((kilobytes / 1024)) "$(grep ^Score "$scratch/score")"
done
