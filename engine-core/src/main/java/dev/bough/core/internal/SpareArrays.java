package dev.bough.core.internal;

import java.lang.ref.SoftReference;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Larger arrays that another thread makes before they are needed. Nearly all the time that growing
 * takes is the system's, handing out new memory page by page, and this keeps that out of a frame.
 * The collector may take them back if they stay unused.
 */
final class SpareArrays {
  private static final int LEAST_ELEMENTS = 50_000;

  /** They are made only if the heap would hold them many times, at the largest element size. */
  private static final int FREE_BYTES_PER_ELEMENT = 4 * Long.BYTES;

  private final int rows;
  private final CompletableFuture<SoftReference<Object[]>> made;

  private SpareArrays(Column[] columns, int rows) {
    this.rows = rows;
    made = CompletableFuture.supplyAsync(() -> make(columns, rows), SpareArrays::start);
  }

  /** Starts to make arrays for some columns, unless they are small or memory is short. */
  static @Nullable SpareArrays order(Column[] columns, int rows) {
    long elements = 0;
    for (Column column : columns) {
      elements += (long) rows * column.width;
    }
    return elements >= LEAST_ELEMENTS && elements * FREE_BYTES_PER_ELEMENT < freeBytes()
        ? new SpareArrays(columns, rows)
        : null;
  }

  /** Waits for the arrays, and returns null if they are of another size or could not be kept. */
  Object @Nullable [] take(int wantedRows) {
    return wantedRows != rows
        ? null
        : made.handle((arrays, failure) -> arrays == null ? null : arrays.get()).join();
  }

  // One at a time, since many tables fill up together, and a frame needs its processor.
  private static synchronized SoftReference<Object[]> make(Column[] columns, int rows) {
    Object[] arrays = new Object[columns.length];
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = columns[i].blank(rows);
    }
    return new SoftReference<>(arrays);
  }

  // Not the common pool, whose threads the frames in between are counting on.
  private static void start(Runnable task) {
    Thread thread = new Thread(task, "bough-memory");
    thread.setDaemon(true);
    thread.start();
  }

  private static long freeBytes() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }
}
