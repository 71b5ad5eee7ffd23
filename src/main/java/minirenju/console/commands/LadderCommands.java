package minirenju.console.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.player.Roster;
import minirenju.record.RecordException;
import minirenju.record.store.Progress;
import minirenju.rules.Rules;
import minirenju.session.GameInHand;
import minirenju.session.LadderGame;
import minirenju.session.Learner;
import minirenju.session.Line;
import minirenju.session.Mode;
import minirenju.session.Origin;
import minirenju.session.Players;

/** {@code play} and {@code score}, and what {@code level} does to the next game. */
final class LadderCommands {

    private LadderCommands() {}

    static void play(Conversation conversation, Arguments arguments) {
        Learner learner = conversation.session().learner();
        Rules rules = arguments.count() == 0 ? learner.nextGame() : arguments.rules(0);
        Ladder ladder = learner.takeUp(rules);
        Ladder.Deal deal = ladder.deal(conversation.thinking().nextDeal());
        conversation.thinking().advanceDeal();
        Players players = Players.PEOPLE.with(deal.person().opponent(), Roster.LEVEL + deal.level());
        conversation.session().begin(Game.after(rules, deal.opening()), new LadderGame(deal), players);
        conversation.ok();
        conversation.say(
                "Game " + ladder.gameNumber() + ": you are " + deal.person() + " against level " + deal.level() + ".");
        boolean handicap = ladder.firstStone(deal.person()) != Ladder.FirstStone.FREE;
        GameCommands.showStart(conversation, handicap ? "Handicap for Black" : GameCommands.FAIR_OPENING);
    }

    static void level(Conversation conversation, Arguments arguments) {
        Learner learner = conversation.session().learner();
        String word = arguments.count() == 0 ? "" : arguments.keyword(0);
        if (word.equals("easier") || word.equals("harder")) {
            Ladder ladder = learner.step(word.equals("harder") ? 1 : -1);
            conversation.ok();
            conversation.say("Your next game is at " + standing(ladder, ladder.next()) + ".");
            return;
        }
        GameInHand inHand = conversation.inHand();
        Line played = inHand.played();
        boolean isBetweenGames = played.hasEnded() || played.ownMoves().isEmpty() || inHand.origin() == Origin.EXERCISE;
        Mode before = inHand.mode();
        ComputerCommands.level(conversation, arguments);
        if (arguments.count() > 0 && isBetweenGames) {
            learner.askForLevel(arguments.levelAt(0));
        }
        if (before instanceof LadderGame && inHand.mode() != before) {
            conversation.advise("With another opponent this game does not count. %s starts one that does.", "play");
        }
    }

    /** Such as {@code level 3 as White}. */
    static String standing(Ladder ladder, Stone person) {
        return "level " + ladder.level(person) + " as " + person + handicap(ladder, person);
    }

    static void score(Conversation conversation, Arguments arguments) {
        if (arguments.has("reset")) {
            reset(conversation);
            return;
        }
        Progress progress = conversation.session().learner().progress().read();
        conversation.ok();
        if (progress.ladders().isEmpty()) {
            conversation.say("No games yet. " + conversation.display().quote("play") + " starts one.");
        }
        for (Ladder ladder : progress.ladders()) {
            conversation.say(ladder.rules() + ": won " + ladder.won() + ", lost " + ladder.lost() + ", drawn "
                    + ladder.drawn() + ".");
            for (Stone side : List.of(Stone.BLACK, Stone.WHITE)) {
                conversation.say("  As " + side + ": level " + ladder.level(side) + handicap(ladder, side) + ".");
            }
        }
        progress.mostMissed().ifPresent(pattern -> {
            conversation.say("The pattern that you miss most: " + pattern + ", in "
                    + Phrases.count(progress.misses().getOrDefault(pattern, 0), "game") + ".");
            CourseCommands.pointerTo(pattern, conversation).ifPresent(conversation::say);
        });
        int waiting = progress.mistakes().size();
        if (waiting > 0) {
            conversation.say(Phrases.count(waiting, "mistake") + (waiting == 1 ? " waits for " : " wait for ")
                    + conversation.display().quote("retry") + ".");
        }
    }

    /** What follows a level's number where the first stone is placed for Black. */
    static String handicap(Ladder ladder, Stone person) {
        return ladder.firstStone(person) == Ladder.FirstStone.FREE ? "" : ", with " + start(ladder.firstStone(person));
    }

    static String start(Ladder.FirstStone stone) {
        return "Black starting "
                + switch (stone) {
                    case FREE -> "anywhere";
                    case NEAR_EDGE -> "near the edge";
                    case EDGE -> "on the edge";
                    case CORNER -> "in a corner";
                };
    }

    private static void reset(Conversation conversation) {
        Optional<Path> backup;
        try {
            backup = conversation.session().learner().progress().reset();
        } catch (RecordException e) {
            throw Refusal.sorry("cannot reset the score: " + e.getMessage());
        }
        conversation.session().learner().forgetAskedLevel();
        conversation.ok();
        conversation.say("Your score starts afresh.");
        backup.ifPresent(file -> conversation.say("The old one is kept as " + file + "."));
    }
}
