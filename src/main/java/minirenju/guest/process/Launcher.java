package minirenju.guest.process;

import java.io.IOException;

/** Starts one program, as often as it is asked to. */
public interface Launcher {
    Child start() throws IOException;
}
