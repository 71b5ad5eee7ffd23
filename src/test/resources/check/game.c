/* A right miniRenju as a beginner might write it: it reads words and not lines, never flushes, complains on standard
   error, and loops at the end of input. Compiled with -DLAST=8, it misses lines that reach the last row or column. */
#include <stdio.h>
#include <string.h>

#ifndef LAST
#define LAST 9
#endif

static int board[10][10], history[100], moves;

static int count(int row, int column, int down, int right) {
  int r = row + down, c = column + right;
  if (r < 0 || c < 0 || r > LAST || c > LAST || board[r][c] != board[row][column]) return 0;
  return 1 + count(r, c, down, right);
}

static int line(int row, int column, int down, int right) {
  return 1 + count(row, column, down, right) + count(row, column, -down, -right) >= 4;
}

static void refuse(const char *why) {
  fprintf(stderr, "%s\n", why);
  scanf("%*[^\n]");
}

int main(void) {
  char word[32] = "";
  int r, c;
  for (;;) {
    printf("%c> ", moves % 2 ? 'W' : 'B');
    scanf("%31s", word);
    if (!strcmp(word, "quit")) return 0;
    if (!strcmp(word, "help")) {
      puts("At B> or W>, type move ROW COLUMN, undo, print or quit.");
    } else if (!strcmp(word, "print")) {
      for (r = 0; r < 100; r++) printf("%c%s", ".XO"[board[r / 10][r % 10]], r % 10 == 9 ? "\n" : "");
    } else if (!strcmp(word, "undo") && moves > 0) {
      moves--;
      board[history[moves] / 10][history[moves] % 10] = 0;
    } else if (strcmp(word, "move") || scanf("%d %d", &r, &c) != 2) {
      refuse("What?");
    } else if (r < 0 || c < 0 || r > 9 || c > 9 || board[r][c]) {
      refuse("Not there.");
    } else {
      board[r][c] = 1 + moves % 2;
      history[moves++] = r * 10 + c;
      if (line(r, c, 0, 1) || line(r, c, 1, 0) || line(r, c, 1, 1) || line(r, c, 1, -1)) {
        printf("%s wins.\n", moves % 2 ? "Black" : "White");
        return 0;
      }
      if (moves == 100) return puts("Draw.") < 0;
    }
  }
}
