package minirenju.guest.plugin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import minirenju.player.Player;
import org.jspecify.annotations.Nullable;

/** Picks, from all the Java that was handed in, the files that make the player. */
final class Sources {
    private static final int MAX_MEGABYTES = 8;

    /** Where people keep tests, and versions that they have finished with. */
    private static final Pattern SIDE_FOLDER = Pattern.compile(
            "(?i)(^|/)(src/test|(old|bak|backups?|archive|unused|previous|drafts?)([ _.-][^/]*|\\d*)|[^/]*[ _.-]old)/");

    private final List<SourceFile> main = new ArrayList<>();
    private final List<SourceFile> aside = new ArrayList<>();

    /** @param inside gives a file's path inside what was handed in */
    Sources(List<Path> files, Function<Path, String> inside) {
        if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_MEGABYTES << 20) {
            throw new IllegalArgumentException("its source is larger than " + MAX_MEGABYTES + " MB");
        }
        Set<String> texts = new HashSet<>();
        for (Path file : files) {
            SourceFile source = new SourceFile(file);
            if (source.isTest() || SIDE_FOLDER.matcher(inside.apply(file)).find()) {
                aside.add(source);
            } else if (!source.isOurs() && texts.add(source.text)) {
                main.add(source);
            }
        }
        if (playersIn(main).isEmpty() && !playersIn(aside).isEmpty()) {
            main.addAll(aside);
            aside.clear();
        }
    }

    /** All but tests and old versions, unless the only player is among those. */
    List<SourceFile> main() {
        return main;
    }

    /**
     * The players' files and those that they use. A second player is not left out, since then a broken player could be
     * graded by the example that lies beside it.
     */
    List<SourceFile> needed(@Nullable String wantedClass) {
        List<SourceFile> wanted =
                wantedClass == null ? List.of() : declaring(wantedClass.replaceFirst(".*\\.", ""), main);
        List<SourceFile> needed = new ArrayList<>(wanted.isEmpty() ? playersIn(main) : wanted);
        for (int next = 0; next < needed.size(); next++) {
            SourceFile user = needed.get(next);
            for (String word : user.words.stream().sorted().toList()) {
                List<SourceFile> used = declaring(word, declaring(word, main).isEmpty() ? aside : main);
                if (!user.declared.contains(word)) {
                    used.stream().filter(file -> !needed.contains(file)).forEach(needed::add);
                }
            }
        }
        return needed;
    }

    /** The files with a type that implements {@link Player}, even by way of another. */
    private static List<SourceFile> playersIn(List<SourceFile> files) {
        Set<String> types = new HashSet<>(Set.of(Player.class.getSimpleName()));
        List<SourceFile> players;
        do {
            players = files.stream()
                    .filter(file -> file.supertypes.stream().anyMatch(types::contains))
                    .toList();
        } while (types.addAll(
                players.stream().flatMap(file -> file.declared.stream()).toList()));
        return players;
    }

    private static List<SourceFile> declaring(String type, List<SourceFile> files) {
        return files.stream().filter(file -> file.declared.contains(type)).toList();
    }
}
