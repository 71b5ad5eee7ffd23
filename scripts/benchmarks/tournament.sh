# shellcheck shell=bash disable=SC2154
# a class of simple players from source: a round robin with and without confinement, and gauntlets of 30 and 300
# PART=round-robin or PART=gauntlet runs only that half.
need /usr/bin/time
need bwrap
need pgrep

# Each is the player of the plug-in guide, with a favourite point of its own.
write_class() {
  mkdir "$scratch/$1"
  for ((student = 10; student < 10 + $1; student++)); do
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    sed -n '/^```java/,/^}/{/^```/!p;/^}/q;}' docs/plugins.md |
      sed "s|game.rows() / 2|$((student % 6 + 2))|; s|game.columns() / 2|$((student / 6 % 8 + 1))|" \
        >"$scratch/$1/s$student.java"
  done
}

# Prints the time of a tournament, and the most players' JVMs that were seen at once, looking twice a second.
measure() {
  local label=$1 most=0 alive
  shift
  /usr/bin/time -o "$scratch/used" -f '%e' scripts/minirenju tournament "$@" >"$scratch/standings" &
  while kill -0 $! 2>/dev/null; do
    alive=$(pgrep -cf '^[^ ]*/java .*guest[.]plugin[.]Host') || true
    ((alive > most)) && most=$alive
    sleep 0.5
  done
  wait $!
  printf '%-34s %5.1f s, %2d JVMs at most. %s\n' \
    "$label:" "$(<"$scratch/used")" "$most" "$(grep -m 1 ^Forfeits "$scratch/standings")"
}

write_class 30
write_class 300
if [[ ${PART:-round-robin} == round-robin ]]; then
  measure "30 players, 4350 games, --trust" --entries "$scratch/30" --trust
  measure "30 players, 4350 games, confined" --entries "$scratch/30"
  measure "the same with --time 1" --entries "$scratch/30" --time 1
fi
if [[ ${PART:-gauntlet} == gauntlet ]]; then
  measure "a gauntlet of 30, 600 games" random tactical --gauntlet --entries "$scratch/30"
  measure "a gauntlet of 300, 6000 games" random tactical --gauntlet --entries "$scratch/300"
fi
