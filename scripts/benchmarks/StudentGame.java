import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** A right miniRenju for the section "check", with the Scanner and printf that a first course would use. */
final class StudentGame {
    private static final List<Integer> MOVES = new ArrayList<>();

    private StudentGame() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
        boolean going = true;
        while (going) {
            System.out.printf("%s> ", MOVES.size() % 2 == 0 ? "B" : "W");
            String line = in.nextLine();
            if (line.matches("move \\d \\d")) {
                going = move(line.charAt(5) - '0', line.charAt(7) - '0');
            } else if (line.equals("undo") && !MOVES.isEmpty()) {
                MOVES.remove(MOVES.size() - 1);
            } else if (line.equals("print")) {
                for (int cell = 0; cell < 100; cell++) {
                    System.out.print(stone(cell / 10, cell % 10) + (cell % 10 == 9 ? "\n" : " "));
                }
            } else {
                going = !line.equals("quit");
                System.out.println(going ? "Type move ROW COLUMN, undo, print, help or quit." : "Bye.");
            }
        }
    }

    private static boolean move(int row, int column) {
        if (stone(row, column) != '.') {
            System.out.println("Taken.");
            return true;
        }
        MOVES.add(row * 10 + column);
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            if (walk(row, column, step[0], step[1]) + walk(row, column, -step[0], -step[1]) >= 3) {
                System.out.println(stone(row, column) + " wins.");
                return false;
            }
        }
        System.out.print(MOVES.size() == 100 ? "Draw.\n" : "");
        return MOVES.size() < 100;
    }

    private static int walk(int row, int column, int down, int right) {
        boolean same = stone(row + down, column + right) == stone(row, column);
        return same ? 1 + walk(row + down, column + right, down, right) : 0;
    }

    private static char stone(int row, int column) {
        int index = column < 0 || column > 9 ? -1 : MOVES.indexOf(row * 10 + column);
        return index < 0 ? '.' : "BW".charAt(index % 2);
    }
}
