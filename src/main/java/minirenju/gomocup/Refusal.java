package minirenju.gomocup;

/** A command from the manager that cannot be obeyed. The message follows {@code ERROR}. */
final class Refusal extends Exception {

    Refusal(String reason) {
        super(reason);
    }
}
