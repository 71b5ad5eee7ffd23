package minirenju.match;

import java.util.ArrayList;
import java.util.List;

/**
 * Who meets whom, and in what order. The pairs come in stages. Within a stage, every pair has its first game before any
 * has its second, and games that follow each other have different entrants, so that they can be played side by side.
 *
 * @param stageSize the pairs in each stage but the last
 */
record Pairings(List<Pair> pairs, int stageSize) {
    /** Two entrants, by their index. The first has Black in the odd games. */
    record Pair(int first, int second) {}

    /** A pair's game, counted from 1. */
    record Fixture(Pair pair, int numberInPair) {}

    /** A gauntlet takes so many entries at a time, which bounds the JVMs that are alive at once. */
    private static final int ENTRIES_A_STAGE = 16;

    /** One stage, by the circle method. */
    static Pairings roundRobin(List<Integer> entrants) {
        int circle = entrants.size() % 2 == 0 ? entrants.size() - 1 : entrants.size();
        List<Pair> pairs = new ArrayList<>();
        for (int round = 0; round < circle; round++) {
            if (circle < entrants.size()) {
                pairs.add(new Pair(entrants.get(round), entrants.get(circle)));
            }
            for (int step = 1; step <= circle / 2; step++) {
                int one = (round + step) % circle;
                int other = (round - step + circle) % circle;
                pairs.add(new Pair(entrants.get(one), entrants.get(other)));
            }
        }
        return new Pairings(pairs, pairs.size());
    }

    static Pairings gauntlet(List<Integer> entries, List<Integer> opponents) {
        List<Pair> pairs = new ArrayList<>();
        for (int start = 0; start < entries.size(); start += ENTRIES_A_STAGE) {
            List<Integer> stage = entries.subList(start, Math.min(entries.size(), start + ENTRIES_A_STAGE));
            opponents.forEach(opponent -> stage.forEach(entry -> pairs.add(new Pair(entry, opponent))));
        }
        return new Pairings(pairs, ENTRIES_A_STAGE * opponents.size());
    }

    /** The game with this number in the whole tournament, counted from 1. */
    Fixture fixture(int number, int gamesAPair) {
        int earlierPairs = (number - 1) / gamesAPair / stageSize * stageSize;
        int pairsInStage = Math.min(stageSize, pairs.size() - earlierPairs);
        int inStage = number - 1 - earlierPairs * gamesAPair;
        return new Fixture(pairs.get(earlierPairs + inStage % pairsInStage), inStage / pairsInStage + 1);
    }
}
