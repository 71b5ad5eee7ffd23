package minirenju.console.commands;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.coach.Challenge;
import minirenju.coach.CourseMaker;
import minirenju.coach.Exercise;
import minirenju.coach.Puzzle;
import minirenju.coach.PuzzleMaker;
import minirenju.coach.Topic;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.session.Attempt;
import minirenju.session.ChallengeAttempt;
import minirenju.session.Purpose;
import minirenju.session.PuzzleAttempt;
import org.jspecify.annotations.Nullable;

/** {@code learn}. It remembers the last position that it set, so that a lesson goes on where it was left. */
final class CourseCommands {
    private @Nullable Attempt last;

    void learn(Conversation conversation, Arguments arguments) {
        Rules rules = conversation.game().rules();
        int asked = arguments.count() == 0 ? 0 : arguments.positiveNumber(0);
        List<Topic> course = Topic.course(rules);
        if (course.isEmpty()) {
            throw Refusal.sorry(whyNoCourse(rules), "new mini");
        }
        if (asked > course.size()) {
            throw Refusal.sorry("the course has lessons 1 to " + course.size());
        }
        Optional<Purpose.Course> step = asked > 0
                ? Optional.of(new Purpose.Course(rules, course.get(asked - 1), 1))
                : next(conversation, rules);
        if (step.isPresent()) {
            set(conversation, step.get());
        } else {
            conversation.ok();
            sayFinished(conversation);
            offer(conversation, "Type %s to go through it again.", "learn 1");
        }
    }

    /** For {@code score}. A pattern is stored under its name in the game in which it was missed. */
    static Optional<String> pointerTo(String pattern, Conversation conversation) {
        Rules rules = conversation.game().rules();
        return Stream.of(rules, Rules.MINI, NamedGames.parse("renju"))
                .flatMap(game -> Topic.about(pattern, game).stream())
                .findFirst()
                .map(topic -> conversation.display().quote("learn " + topic.number()) + " is the lesson for it"
                        + (Topic.course(rules).contains(topic)
                                ? "."
                                : ", after " + conversation.display().quote("new renju") + "."));
    }

    static void sayFinished(Conversation conversation) {
        conversation.say("You have finished the course.");
        offer(conversation, "Type %s for a game at your level.", "play");
    }

    /** Advice that a script gets too, since the course cannot be followed without it. */
    static void offer(Conversation conversation, String sentence, String command) {
        if (conversation.display().isTerminal()) {
            conversation.advise(sentence, command);
        } else {
            conversation.say(sentence.formatted(conversation.display().quote(command)));
        }
    }

    private Optional<Purpose.Course> next(Conversation conversation, Rules rules) {
        if (last != null
                && last.purpose() instanceof Purpose.Course step
                && step.rules().equals(rules)) {
            return last.isSolved() ? step.next() : Optional.of(step);
        }
        return conversation
                .session()
                .learner()
                .progress()
                .read()
                .nextLesson(rules)
                .map(topic -> new Purpose.Course(rules, topic, 1));
    }

    private void set(Conversation conversation, Purpose.Course step) {
        Rules rules = step.rules();
        Topic topic = step.topic();
        Exercise exercise = conversation
                .think(
                        Optional.empty(),
                        PuzzleMaker.PATIENCE,
                        budget -> CourseMaker.make(
                                rules, topic, conversation.thinking().nextDeal(), budget))
                .orElseThrow(() -> Refusal.sorry("the search for a position ended before it found one"));
        conversation.thinking().advanceDeal();
        last = exercise instanceof Puzzle puzzle
                ? new PuzzleAttempt(puzzle, step)
                : new ChallengeAttempt((Challenge) exercise, step);
        conversation.session().beginExercise(exercise.start().game(), last);
        conversation.ok();
        CourseText text = new CourseText(rules);
        conversation.say(
                "Lesson " + topic.number() + " of " + Topic.course(rules).size() + ": " + text.title(topic) + ".");
        conversation.display().paragraph(text.text(topic));
        if (topic == Topic.CHAIN && step.position() == 1 && rules.equals(Rules.MINI)) {
            conversation.display().paragraph(LessonText.WHITE_STARTS_LOST);
        }
        conversation.say(exercise.start().toMove() + " to play.");
        conversation.display().board(conversation.game());
    }

    private static String whyNoCourse(Rules rules) {
        int side = rules.runLength() + Topic.MARGIN;
        return rules.runLength() < Topic.SHORTEST_RUN || rules.runLength() > Topic.LONGEST_RUN
                ? "the course is for " + Topic.SHORTEST_RUN + " to " + Topic.LONGEST_RUN + " in a row"
                : "this board is too small for the course, which needs " + side + "x" + side;
    }
}
