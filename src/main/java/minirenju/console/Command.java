package minirenju.console;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One entry of the command table. Dispatch, {@code ?}, {@code help}, usage messages, completion and typo hints all come
 * from these.
 *
 * @param names its name, then any others that it answers to
 */
public record Command(
        List<String> names, Handler handler, List<Parameter> parameters, String summary, String example, String help) {
    public interface Handler {
        /** Either throws a {@link Refusal} having changed nothing, or calls {@link Conversation#ok} and answers. */
        void run(Conversation conversation, Arguments arguments);
    }

    public String name() {
        return names.get(0);
    }

    public String usage() {
        return Stream.concat(Stream.of(name()), parameters.stream().map(Parameter::usage))
                .collect(Collectors.joining(" "));
    }

    /** Whether it reads the rest of the line as it was typed, quotes and all. */
    boolean takesText() {
        return parameters.stream()
                .anyMatch(parameter ->
                        parameter.kind() == Parameter.Kind.TEXT || parameter.kind() == Parameter.Kind.MOVE_LIST);
    }

    /** Whether so many words could be its arguments. */
    boolean takes(int words) {
        int fewest = 0;
        boolean unlimited = false;
        for (Parameter parameter : parameters) {
            fewest += parameter.isRequired() ? 1 : 0;
            unlimited |= parameter.maySpanWords();
        }
        return words >= fewest && (unlimited || words <= parameters.size());
    }
}
