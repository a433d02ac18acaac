package dev.bough.core.scene;

import dev.bough.core.internal.Failures;
import dev.bough.core.state.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shares a loop over rows among the threads of the common fork-join pool. The rows are cut into
 * chunks of one fixed size, so the result does not depend on the number of threads. A loop of one
 * chunk stays on the calling thread and allocates nothing.
 */
public final class Parallel implements Wiring {
  /** The work on one chunk of rows. */
  @FunctionalInterface
  public interface Chunk {
    /**
     * Works on the rows from one up to another. It may read what no chunk writes, and write to its
     * own rows. It must not touch nodes or Transforms: add such edits to the list.
     *
     * @param later actions to run on the calling thread afterwards, in the order of the rows
     */
    void run(int from, int to, List<Runnable> later);
  }

  private final int rowsPerChunk;
  private final List<List<Runnable>> edits = new ArrayList<>();

  /** Makes a loop to keep and reuse. A chunk should be worth some 50 microseconds of work. */
  public Parallel(int rowsPerChunk) {
    if (rowsPerChunk < 1) {
      throw new IllegalArgumentException("A chunk needs at least 1 row, not " + rowsPerChunk + ".");
    }
    this.rowsPerChunk = rowsPerChunk;
  }

  /** Runs all chunks and then their edits. If a chunk throws, no edit is made. */
  public void forRows(int rows, Chunk chunk) {
    int chunks = rows <= 0 ? 0 : (rows - 1) / rowsPerChunk + 1;
    while (edits.size() < chunks) {
      edits.add(new ArrayList<>());
    }
    try {
      if (chunks == 1) {
        chunk.run(0, rows, edits.get(0));
      } else if (chunks > 1) {
        share(rows, chunks, chunk);
      }
      for (int i = 0; i < chunks; i++) {
        edits.get(i).forEach(Runnable::run);
      }
    } finally {
      for (int i = 0; i < chunks; i++) {
        edits.get(i).clear();
      }
    }
  }

  /** Waits for every chunk even if one fails, and then throws what the earliest threw. */
  private void share(int rows, int chunks, Chunk chunk) {
    @Nullable Throwable[] thrown = new Throwable[chunks];
    IntStream.range(0, chunks)
        .parallel()
        .forEach(
            i -> {
              int from = i * rowsPerChunk;
              try {
                chunk.run(from, from + Math.min(rowsPerChunk, rows - from), edits.get(i));
              } catch (RuntimeException | Error e) {
                thrown[i] = e;
              }
            });
    Failures failures = new Failures();
    Arrays.stream(thrown).filter(Objects::nonNull).forEach(failures::add);
    failures.rethrow();
  }
}
