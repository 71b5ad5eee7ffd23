# shellcheck shell=bash disable=SC2154
# what `why` teaches of lost games, and whether `retry` accepts every winning move and forgives every right block
status=0
for game in ${BOARDS:-mini gomoku}; do
  java -XX:+UseSerialGC -Xmx600m -cp "$jar" scripts/benchmarks/Lessons.java "$game" "${GAMES:-200}" || status=1
done
exit $status
