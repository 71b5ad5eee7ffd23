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
import minirenju.player.Roster;
import minirenju.record.RecordException;
import minirenju.record.store.Progress;
import minirenju.rules.Rules;
import minirenju.session.LadderGame;
import minirenju.session.Line;
import minirenju.session.Players;
import minirenju.session.Session;
import minirenju.session.Start;

/** {@code play} and {@code score}, and what {@code level} does to the next game. */
final class LadderCommands {

    /** A level that was asked for between games. The next {@code play} takes it up, if it is still seated. */
    private int askedLevel;

    void play(Conversation conversation, Arguments arguments) {
        Session session = conversation.session();
        Rules rules = arguments.count() == 0 ? session.chosenRules() : arguments.rules(0);
        Players seated = session.players();
        if (seated.of(seated.onlyComputer()).equals(Roster.LEVEL + askedLevel)) {
            moveTo(conversation, askedLevel, rules);
        }
        askedLevel = 0;
        Ladder ladder = session.progress().read().ladder(rules);
        Ladder.Deal deal = ladder.deal(conversation.thinking().nextDeal());
        conversation.thinking().advanceDeal();
        Players players = Players.PEOPLE.with(deal.person().opponent(), Roster.LEVEL + deal.level());
        session.begin(new Start(rules, deal.opening(), Start.Kind.NEW), new LadderGame(players, false), players);

        conversation.ok();
        conversation.say(
                "Game " + deal.number() + ": you are " + deal.person() + " against level " + deal.level() + ".");
        boolean handicap = ladder.firstStone(deal.person()) != Ladder.FirstStone.FREE;
        GameCommands.showStart(conversation, handicap ? "Handicap for Black" : GameCommands.FAIR_OPENING);
    }

    void level(Conversation conversation, Arguments arguments) {
        Session session = conversation.session();
        Line played = session.played();
        boolean onLadder = played.mode() instanceof LadderGame;
        ComputerCommands.level(conversation, arguments);
        if (arguments.count() == 0) {
            return;
        }
        if (played.game().isOver()
                || !played.hasMoveOfAPerson()
                || session.start().kind() == Start.Kind.PUZZLE) {
            int level = arguments.levelAt(0);
            askedLevel = onLadder ? 0 : level;
            if (onLadder) {
                moveTo(conversation, level, played.game().rules());
            }
        }
        if (onLadder && !(played.mode() instanceof LadderGame)) {
            conversation.advise("With another opponent this game does not count. %s starts one that does.", "play");
        }
    }

    void score(Conversation conversation, Arguments arguments) {
        if (arguments.has("reset")) {
            reset(conversation);
            return;
        }
        Progress progress = conversation.session().progress().read();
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
        progress.mostMissed()
                .ifPresent(pattern -> conversation.say("The pattern that you miss most: " + pattern + ", in "
                        + Phrases.count(progress.misses().getOrDefault(pattern, 0), "game") + "."));
        int waiting = progress.mistakes().size();
        if (waiting > 0) {
            conversation.say(Phrases.count(waiting, "mistake") + (waiting == 1 ? " waits for " : " wait for ")
                    + conversation.display().quote("retry") + ".");
        }
    }

    /** What follows a level's number where the first stone is placed for Black. */
    static String handicap(Ladder ladder, Stone person) {
        return switch (ladder.firstStone(person)) {
            case FREE -> "";
            case NEAR_EDGE -> ", with Black starting near the edge";
            case EDGE -> ", with Black starting on the edge";
            case CORNER -> ", with Black starting in a corner";
        };
    }

    private void reset(Conversation conversation) {
        Optional<Path> backup;
        try {
            backup = conversation.session().progress().reset();
        } catch (RecordException e) {
            throw Refusal.sorry("cannot reset the score: " + e.getMessage());
        }
        askedLevel = 0;
        conversation.ok();
        conversation.say("Your score starts afresh.");
        backup.ifPresent(file -> conversation.say("The old one is kept as " + file + "."));
    }

    private void moveTo(Conversation conversation, int level, Rules rules) {
        conversation
                .session()
                .progress()
                .update(progress -> progress.withLadder(progress.ladder(rules).atLevel(level)));
    }
}
