package minirenju.search.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** A table of fitted weights. As text, each row is a line: a name without digits, then whole numbers. */
public final class Weights {
    /** The whole number that stands for a weight of 1. */
    public static final int ONE = 1024;

    private final int width;
    private final int[] values;

    public Weights(int width, int[] values) {
        this.width = width;
        this.values = values;
    }

    public static Weights load(String resource, int rows, int width) {
        try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(resource), resource)) {
            return parse(in.readAllBytes(), rows, width);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Parses the bytes by hand for speed: loading counts against the first move's time, before the JIT has run. */
    public static Weights parse(byte[] text, int rows, int width) {
        int[] values = new int[rows * width];
        int count = 0;
        for (int at = 1; at < text.length; at++) {
            if (Character.isDigit(text[at])) {
                int sign = text[at - 1] == '-' ? -1 : 1;
                for (; Character.isDigit(text[at]); at++) {
                    values[count] = 10 * values[count] + sign * (text[at] - '0');
                }
                count++;
            }
        }
        if (count != values.length) {
            throw new IllegalStateException(count + " weights where " + values.length + " are needed");
        }
        return new Weights(width, values);
    }

    public byte[] format(List<String> rowNames) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows(); row++) {
            text.append(String.format("%-40s", rowNames.get(row)));
            for (int column = 0; column < width; column++) {
                String number = Integer.toString(get(row, column));
                text.append(" ".repeat(Math.max(1, 6 - number.length()))).append(number);
            }
            text.append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    public int rows() {
        return values.length / width;
    }

    public int width() {
        return width;
    }

    public int get(int row, int column) {
        return values[row * width + column];
    }
}
