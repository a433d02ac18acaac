package dev.bough.core.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StateHashTest {
  static final class Cell {
    final Set<Cell> neighbours = new HashSet<>();
    int height;
  }

  /** Each cell knows those beside it, in a set whose order differs from grid to grid. */
  private static List<Cell> grid(int width, int height) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < width * height; i++) {
      Cell cell = new Cell();
      cell.height = i;
      cells.add(cell);
      if (i % width > 0) {
        join(cell, cells.get(i - 1));
      }
      if (i >= width) {
        join(cell, cells.get(i - width));
      }
    }
    return cells;
  }

  private static void join(Cell a, Cell b) {
    a.neighbours.add(b);
    b.neighbours.add(a);
  }

  private static long hashOf(Object value) {
    StateHash hash = new StateHash();
    hash.putObject(value);
    return hash.value();
  }

  @Test
  void equalWebsOfObjectsHashAlikeAndAnyFarChangeShows() {
    long hash = hashOf(grid(30, 30).get(0));
    List<Cell> raised = grid(30, 30);
    raised.get(899).height++;
    List<Cell> rewired = grid(30, 30);
    rewired.get(899).neighbours.remove(rewired.get(898));
    rewired.get(899).neighbours.add(rewired.get(897));

    assertThat(hashOf(grid(30, 30).get(0))).isEqualTo(hash);
    assertThat(hashOf(raised.get(0))).isNotEqualTo(hash);
    assertThat(hashOf(rewired.get(0))).isNotEqualTo(hash);
  }

  record Mixed(boolean flag, char letter, short small, long large, double fine, String text) {}

  @Test
  void valuesThatDifferAnywhereHashApart() {
    List<Object> values =
        Arrays.asList(
            null,
            0,
            "",
            "a",
            "\0a",
            "abcd",
            "abdc",
            "abcde",
            "abcdf",
            new int[] {1, 2, 3},
            new int[] {2, 1, 3},
            new int[] {1, 2, 3, 0},
            new int[] {-1, 2},
            new int[] {-1, 3},
            new float[] {1, 0, 2},
            new float[] {1, -0f, 2},
            new float[] {1, 0, 3},
            new byte[] {1, 2},
            new byte[] {1, 3},
            Arrays.asList(null, 0),
            Arrays.asList(0, null),
            new Mixed(false, 'a', (short) 0, 0, 0, ""),
            new Mixed(true, 'a', (short) 0, 0, 0, ""),
            new Mixed(false, 'b', (short) 0, 0, 0, ""),
            new Mixed(false, 'a', (short) 1, 0, 0, ""),
            new Mixed(false, 'a', (short) 0, 1L << 40, 0, ""),
            new Mixed(false, 'a', (short) 0, 0, 1e-300, ""),
            new Mixed(false, 'a', (short) 0, 0, 0, null));

    assertThat(values.stream().map(StateHashTest::hashOf)).doesNotHaveDuplicates();
  }

  @Test
  void aLongChainIsHashedToItsEnd() {
    List<Cell> chain = grid(20_000, 1);
    long hash = hashOf(chain.get(0));

    chain.get(19_999).height++;

    assertThat(hashOf(chain.get(0))).isNotEqualTo(hash);
  }
}
