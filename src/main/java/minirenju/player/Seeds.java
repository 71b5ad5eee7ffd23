package minirenju.player;

import java.util.Random;
import java.util.SplittableRandom;

/** Makes the generator that players draw from. */
public final class Seeds {
    private Seeds() {}

    /** {@link Random}'s algorithm is fixed by its specification, but it starts alike for small seeds unless mixed. */
    public static Random generator(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
