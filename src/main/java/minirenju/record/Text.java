package minirenju.record;

/** Keeps other people's text harmless on its way into a record. */
final class Text {
    private Text() {}

    /** The text with a space for each line break or other control character. */
    static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            line.append(Character.isISOControl(text.charAt(i)) ? ' ' : text.charAt(i));
        }
        return line.toString().strip();
    }
}
