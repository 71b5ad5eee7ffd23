# shellcheck shell=bash disable=SC2154
# what the side to move scores in Gomoku self-play, by the engine's estimate; about four minutes of one core
java -XX:+UseSerialGC -Xmx256m -cp "$jar" scripts/benchmarks/Estimates.java "${GAMES:-400}" "${NODES:-5000}"
