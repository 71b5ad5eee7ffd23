# shellcheck shell=bash disable=SC2154
# loading a collection and a RenLib library (LIBRARY=FILE) in a 512 MB heap, and the cost of 10,000 kept games
java=(java -XX:+UseSerialGC -Xmx512m)

# Prints the milliseconds that the whole program takes to load a file and obey the commands on standard input.
millis() {
  local start=${EPOCHREALTIME/./}
  "${java[@]}" -jar "$jar" --load "$1" >"$scratch/replies"
  echo $(((${EPOCHREALTIME/./} - start) / 1000))
}

if [[ -n ${LIBRARY:-} ]]; then
  alone=$(millis "$LIBRARY" </dev/null)
  for _ in {1..2000}; do printf '%s\n' undo redo 'goto 3' '0 0' 'goto end'; done >"$scratch/steps"
  echo "library: $alone ms to start and load it, $(millis "$LIBRARY" <"$scratch/steps") ms with 10,000 steps and moves"
else
  echo "library: set LIBRARY to a .lib file"
fi
"${java[@]}" -cp "$jar" scripts/benchmarks/LargeRecords.java "$scratch" ${LIBRARY:+"$LIBRARY"}
