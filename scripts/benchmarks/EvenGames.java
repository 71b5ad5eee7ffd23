import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.FairOpening;
import minirenju.coach.Ladder;
import minirenju.coach.Swap2;
import minirenju.game.Game;
import minirenju.player.Player;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Verdict;

/** Plays the games of the sections levels, ladder and swap2. Each row has its own seed, and a draw is half a win. */
final class EvenGames {
    private static final int UNCOUNTED_GAMES = 10;
    private static final int LADDER_GAMES = 90;

    private final String name;
    private final Rules rules;
    private final long seed = Long.parseLong(System.getenv().getOrDefault("SEED", "1"));
    private final List<List<Point>> fairOpenings = new ArrayList<>();
    private boolean onTarget = true;

    private EvenGames(String name) {
        this.name = name;
        this.rules = NamedGames.parse(name);
    }

    /** Takes a game, then rows: step, black or swap2 with =LEVEL=GAMES; ladder=PLAYER; choice=COUNT. */
    public static void main(String[] args) {
        EvenGames games = new EvenGames(args[0]);
        for (String row : List.of(args).subList(1, args.length)) {
            String[] words = row.split("=", -1);
            switch (words[0]) {
                case "step" -> games.step(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                case "black" -> games.blacksShare(Roster.LEVEL + words[1], Integer.parseInt(words[2]));
                case "ladder" -> games.ladder(words[1]);
                case "swap2" -> games.swap2(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
                case "choice" -> games.choice(Integer.parseInt(words[1]));
                default -> throw new IllegalArgumentException(row);
            }
        }
        System.exit(games.onTarget ? 0 : 1);
    }

    /** A level against the one below, with each colour from each fair opening. */
    private void step(int level, int games) {
        Turn turn = turn(level);
        String player = Roster.LEVEL + level;
        String below = Roster.LEVEL + (level - 1);
        double points = 0;
        for (int i = 0; i < games; i++) {
            Stone side = i % 2 == 0 ? Stone.BLACK : Stone.WHITE;
            points += points(side, winner(fairOpening(i / 2), side, player, below, turn));
        }
        report(player + " against " + below, points, games, 60, 85);
    }

    private void blacksShare(String player, int games) {
        Turn turn = turn(0);
        double points = 0;
        for (int i = 0; i < games; i++) {
            points += points(Stone.BLACK, winner(fairOpening(i), Stone.BLACK, player, player, turn));
        }
        report(player + " against itself, as Black", points, games, 40, 60);
    }

    /** A player stands in for a person who is new to the ladder. */
    private void ladder(String player) {
        Turn turn = turn(player.hashCode());
        Ladder ladder = Ladder.start(rules);
        TreeMap<String, Integer> deals = new TreeMap<>();
        double points = 0;
        while (ladder.gameNumber() <= LADDER_GAMES) {
            Ladder.Deal deal = ladder.deal(turn.random());
            Stone winner = winner(deal.opening(), deal.person(), player, Roster.LEVEL + deal.level(), turn);
            if (ladder.gameNumber() > UNCOUNTED_GAMES) {
                points += points(deal.person(), winner);
                int rung = deal.person() == Stone.BLACK ? ladder.blackRung() : ladder.whiteRung();
                deals.merge(deal.person() + " " + rung, 1, Integer::sum);
            }
            ladder = ladder.after(deal, winner, false);
        }
        report(player + " on the ladder", points, LADDER_GAMES - UNCOUNTED_GAMES, 40, 60);
        System.out.println("  games on each rung: " + deals);
    }

    private void swap2(int level, int games) {
        Turn turn = turn(level);
        String player = Roster.LEVEL + level;
        double points = 0;
        for (int i = 0; i < games; i++) {
            List<Point> opening = Swap2.open(rules, level, turn);
            Stone first = Swap2.choose(Game.after(rules, opening), level, turn).opponent();
            points += points(first, winner(opening, first, player, player, turn));
        }
        report(player + " against itself under swap2, as the first player", points, games, 40, 60);
    }

    /** Three or five stones: one side's in the middle 3x3 points and the other's anywhere, so that many are a win. */
    private void choice(int openings) {
        Turn turn = turn(0);
        Random random = turn.random();
        int decided = 0;
        int[] right = new int[Roster.LEVELS + 1];
        for (int i = 0; i < openings; i++) {
            Game game = new Game(rules);
            Stone central = i / 2 % 2 == 0 ? Stone.BLACK : Stone.WHITE;
            while (game.moves().size() < (i % 2 == 0 ? 3 : 5)) {
                int reach = game.toMove() == central ? 1 : Math.min(rules.rows(), rules.columns()) / 2;
                Point point = new Point(
                        rules.rows() / 2 + random.nextInt(-reach, reach + 1),
                        rules.columns() / 2 + random.nextInt(-reach, reach + 1));
                if (game.isLegal(point)) {
                    game.play(point);
                }
            }
            Limits second = Limits.of(Optional.of(Duration.ofSeconds(1)), Limits.FOR_EVER);
            Verdict verdict = Analyst.forProofs(rules)
                    .solve(game, new Budget(second, Monitor.NONE))
                    .verdict();
            if (verdict.winner() != Stone.EMPTY) {
                decided++;
                for (int level = 2; level <= Roster.LEVELS; level += 2) {
                    right[level] += Swap2.choose(game, level, turn) == verdict.winner() ? 1 : 0;
                }
            }
        }
        System.out.printf(
                "%s: solve 1 decides %d of %d openings; levels 2, 4, 6 and 8 take the winner in %d, %d, %d and %d%n",
                name, decided, openings, right[2], right[4], right[6], right[8]);
        onTarget &= decided > 0 && right[Roster.LEVELS] == decided;
    }

    private Stone winner(List<Point> opening, Stone side, String player, String opponent, Turn turn) {
        Game game = Game.after(rules, opening);
        try (Player one = Roster.builtIn().create(player);
                Player other = Roster.builtIn().create(opponent)) {
            while (!game.isOver()) {
                game.play((game.toMove() == side ? one : other).choose(game.view(), turn));
            }
        }
        return game.outcome().orElseThrow().winner();
    }

    private List<Point> fairOpening(int index) {
        while (fairOpenings.size() <= index) {
            Random random = Seeds.generator(seed << 32 | fairOpenings.size());
            Optional<List<Point>> opening = Optional.empty();
            while (opening.isEmpty()) {
                opening = FairOpening.find(rules, random, FairOpening.USUAL_SCRUTINY);
            }
            fairOpenings.add(opening.get());
        }
        return fairOpenings.get(index);
    }

    private Turn turn(int row) {
        return new QuietTurn(Seeds.generator(31 * seed + row), Optional.empty(), () -> false);
    }

    private static double points(Stone side, Stone winner) {
        return winner == side ? 1 : winner == Stone.EMPTY ? 0.5 : 0;
    }

    private void report(String what, double points, int games, int least, int most) {
        double percent = 100 * points / games;
        boolean within = percent >= least && percent <= most;
        System.out.printf(
                "%s: %s scores %.1f%% in %d games%s%n",
                name, what, percent, games, within ? "" : ", outside " + least + "-" + most + "%");
        onTarget &= within;
    }
}
