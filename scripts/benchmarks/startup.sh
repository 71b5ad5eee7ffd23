# shellcheck shell=bash disable=SC2154
# a short script from start to exit, against a hello-world jar
need hyperfine

cat >"$scratch/Hello.java" <<'END'
public class Hello {
    public static void main(String[] args) {
        System.out.println("Hello, world");
    }
}
END
javac -d "$scratch" "$scratch/Hello.java"
command jar --create --file "$scratch/hello.jar" --main-class Hello -C "$scratch" Hello.class
printf '%s\n' "computer on" "4 4" "4 5" undo print quit >"$scratch/computer.in"

# Short rounds take turns, so that a busy moment on the machine slows every command alike.
for _ in {1..10}; do
  hyperfine --shell sh --warmup 1 --runs 5 --style none --export-csv "$scratch/round.csv" \
    -n "hello-world jar" "java -jar '$scratch/hello.jar'" \
    -n "first-game.in: jar" "java -jar $jar <test-scripts/first-game.in" \
    -n "first-game.in: launcher" "scripts/minirenju <test-scripts/first-game.in" \
    -n "against tactical: jar" "java -jar $jar <'$scratch/computer.in'" 2>/dev/null
  tail -n +2 "$scratch/round.csv"
done | awk -F, '
  !($1 in total) { names[count++] = $1 }
  { total[$1] += $4; rounds[$1]++ }
  END {
    for (i = 0; i < count; i++) {
      name = names[i]
      printf "%-26s %4.0f ms  %.2f x\n", name, 1000 * total[name] / rounds[name], total[name] / total[names[0]]
    }
  }'
