# shellcheck shell=bash disable=SC2154
# a short script from start to exit, against a hello-world jar (JAVA_HOME picks the JDK; COMPARE lists other checkouts)
need hyperfine
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
# Most people have such a locale, and the launcher takes a moment to check it.
export LC_ALL=C.UTF-8

cat >"$scratch/Hello.java" <<'END'
public class Hello {
    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
END
javac --release 17 -d "$scratch" "$scratch/Hello.java"
command jar --create --file "$scratch/hello.jar" --main-class Hello -C "$scratch" Hello.class
runs=(-n "hello-world jar" "$(printf '%q ' "$java" -jar "$scratch/hello.jar")")

IFS=: read -ra checkouts <<<".${COMPARE:+:$COMPARE}"
for checkout in "${checkouts[@]}"; do
  launcher=$checkout/scripts/minirenju
  need "$launcher"
  "$launcher" </dev/null >/dev/null
  for flags in "" "--seed 1" "--game gomoku --white tactical"; do
    runs+=(-n "$launcher $flags" "$(printf %q "$launcher") $flags <test-scripts/first-game.in")
  done
  runs+=(-n "java -jar $checkout/$jar" "$(printf '%q ' "$java" -jar "$checkout/$jar") <test-scripts/first-game.in")
done

# Short rounds take turns, so that a busy moment on the machine slows every command alike.
for _ in $(seq "${ROUNDS:-20}"); do
  hyperfine --shell bash --runs 3 --style none --export-csv "$scratch/round.csv" "${runs[@]}" 2>"$scratch/log" ||
    { cat "$scratch/log" >&2 && exit 1; }
  tail -n +2 "$scratch/round.csv" | cat -n
done | awk -F, '
  { row = $1 + 0; rounds[row]++; total[row] += $(NF - 4); name[row] = $1; sub(/^[^\t]*\t/, "", name[row]) }
  END {
    for (row = 1; row in name; row++) {
      printf "%4.0f ms  %.2f x  %s\n", 1000 * total[row] / rounds[row], total[row] / total[1], name[row]
    }
  }'
