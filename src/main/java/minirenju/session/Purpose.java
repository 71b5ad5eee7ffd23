package minirenju.session;

import java.util.Optional;
import minirenju.coach.Lesson;
import minirenju.coach.Topic;
import minirenju.record.store.Progress;
import minirenju.rules.Rules;

/** Why an exercise was set, which decides what solving it counts for and what is offered next. */
public sealed interface Purpose {
    record Practice() implements Purpose {}

    /** A mistake of the person's. If {@code why} has just shown the answer, to find it proves nothing yet. */
    record Retry(Lesson lesson, boolean wasShown) implements Purpose {
        @Override
        public Progress afterSolving(Progress progress, boolean atFirstTry) {
            return atFirstTry && !wasShown ? progress.withoutMistake(Progress.Mistake.of(lesson)) : progress;
        }
    }

    /** One of a lesson's {@link Topic#POSITIONS}, counted from 1. */
    record Course(Rules rules, Topic topic, int position) implements Purpose {
        public boolean endsLesson() {
            return position == Topic.POSITIONS;
        }

        /** There is none after the course's last position. */
        public Optional<Course> next() {
            return endsLesson()
                    ? Topic.course(rules).stream()
                            .skip(topic.number())
                            .findFirst()
                            .map(next -> new Course(rules, next, 1))
                    : Optional.of(new Course(rules, topic, position + 1));
        }

        @Override
        public Progress afterSolving(Progress progress, boolean atFirstTry) {
            return endsLesson() ? progress.withLessonPassed(rules, topic.number()) : progress;
        }
    }

    /** The progress once the exercise is solved, which is at the first try if it took no wrong move and no help. */
    default Progress afterSolving(Progress progress, boolean atFirstTry) {
        return progress;
    }
}
