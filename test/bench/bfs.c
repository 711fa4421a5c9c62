// The yardstick: the plainest fast BFS in C, from corner to corner of a 100^3 maze on standard input, set-up included.
// It prints the moves and the median milliseconds.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SIDE 100
#define ROW (SIDE + 2)
#define LEVEL (ROW * ROW)
#define ROUNDS 15

static unsigned char maze[SIDE][SIDE][SIDE];
static const int offsets[6] = {1, ROW, -ROW, -1, LEVEL, -LEVEL};

// A cell is 0 for a wall, 1 while unseen, and then twice the number of the move that reached it, counted from 1.
static int fewest_moves(void) {
  unsigned char *cells = calloc(LEVEL * ROW, 1);
  int *queue = malloc((sizeof maze + 1) * sizeof *queue);
  const int first = LEVEL + ROW + 1, last = SIDE * first;
  for (int level = 0; level < SIDE; level++)
    for (int row = 0; row < SIDE; row++) memcpy(cells + first + level * LEVEL + row * ROW, maze[level][row], SIDE);

  int *tail = queue;
  cells[*tail++ = first] = 2;
  for (int *head = queue; head < tail && cells[last] == 1; head++) {
    const int cell = *head;
    for (int move = 0; move < 6; move++) {
      const int next = cell + offsets[move], unseen = cells[next] & 1;
      cells[next] += unseen * (2 * move + 1);
      *tail = next;
      tail += unseen;
    }
  }
  int moves = 0;
  for (int cell = last; cell != first; moves++) cell -= offsets[cells[cell] / 2 - 1];
  free(queue);
  free(cells);
  return moves;
}

int main(void) {
  if (fread(maze, sizeof maze, 1, stdin) != 1) return 1;
  double times[ROUNDS];
  int moves = 0;
  for (int round = 0; round < ROUNDS; round++) {
    const clock_t began = clock();
    moves = fewest_moves();
    const double time = 1000.0 * (clock() - began) / CLOCKS_PER_SEC;
    int place = round;
    for (; place > 0 && times[place - 1] > time; place--) times[place] = times[place - 1];
    times[place] = time;
  }
  printf("%d %.2f\n", moves, times[ROUNDS / 2]);
}
