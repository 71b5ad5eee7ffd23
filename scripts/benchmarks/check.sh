# shellcheck shell=bash disable=SC2154
# minirenju check, on a student's program in C, on one in Java, and on our own
need cc
need /usr/bin/time

cc -O2 -w -o "$scratch/game" src/test/resources/check/game.c
javac -d "$scratch" scripts/benchmarks/StudentGame.java

# Checks a program: its label, and then its command. A failure ends the section, since it would cut the work short.
measure() {
  /usr/bin/time -o "$scratch/used" -f %e scripts/minirenju check "${@:2}" >"$scratch/report" ||
    { cat "$scratch/report" >&2 && exit 1; }
  printf '%-5s %5.1f s  %s\n' "$1" "$(<"$scratch/used")" "$(tail -n 1 "$scratch/report")"
}

measure C "$scratch/game"
measure Java java -cp "$scratch" StudentGame
measure ours scripts/minirenju
