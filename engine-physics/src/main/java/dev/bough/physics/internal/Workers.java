package dev.bough.physics.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Shares loops of a few microseconds between threads, which is too short for an executor.
 *
 * <p>The stepping thread takes blocks from the front of a loop and the others from the back, so
 * each keeps meeting the same data, and the step never waits for a thread that has not turned up.
 * Threads start with the first large loop and end after ten seconds without one.
 */
public final class Workers {
  /** A loop whose items may be done in any order. */
  interface Loop {
    void run(int from, int to, int thread);
  }

  /** The most threads that one simulation can use. */
  public static final int MAX_THREADS = 16;

  private static final int LEAST_LOAD = 6000;
  private static final long IDLE_NANOS = 10_000_000_000L;

  // The first free block in the high half, and the one after the last in the low half.
  private final AtomicLong free = new AtomicLong();
  private final AtomicInteger done = new AtomicInteger();
  private final @Nullable Thread[] helpers = new Thread[MAX_THREADS];
  private volatile int threads = 1;
  private volatile @Nullable Throwable failure;
  private volatile boolean sharing;
  private final Pace pace = new Pace();
  private int load;
  private long began;

  // Written before the blocks are offered, and read only by a thread that holds one.
  private Loop loop = (from, to, thread) -> {};
  private int start;
  private int end;
  private int block;

  public int threads() {
    return threads;
  }

  /** Sets how many threads may work, the stepping one included. Any others end. */
  public void setThreads(int count) {
    threads = count;
    for (int i = count; i < MAX_THREADS; i++) {
      LockSupport.unpark(helpers[i]);
    }
  }

  /** Starts a step of so many bodies and contacts, and rouses the threads if it is worth it. */
  void begin(int load) {
    this.load = threads > 1 && load >= LEAST_LOAD ? load : 0;
    if (this.load == 0) {
      return;
    }
    began = System.nanoTime();
    sharing = pace.shares();
    for (int i = 1; sharing && i < threads; i++) {
      Thread helper = helpers[i];
      if (helper != null && helper.isAlive()) {
        LockSupport.unpark(helper);
      } else {
        int index = i;
        helper = new Thread(() -> serve(index), "bough-physics-" + index);
        helper.setDaemon(true);
        helper.start();
        helpers[i] = helper;
      }
    }
  }

  /** Lets the other threads rest until the next step. */
  void end() {
    if (load > 0) {
      sharing = false;
      pace.record(System.nanoTime() - began, load);
    }
  }

  /** Runs a loop over a range, in blocks of at least some size, and returns when all is done. */
  void run(Loop loop, int from, int to, int leastBlock) {
    if (to - from < 2 * leastBlock || !sharing) {
      loop.run(from, to, 0);
      return;
    }
    this.loop = loop;
    start = from;
    end = to;
    block = Math.max(leastBlock, (to - from) / (4 * threads) + 1);
    int blocks = (to - from + block - 1) / block;
    done.set(0);
    free.set(blocks);
    int own = work(0);
    for (int spins = 0; done.get() + own < blocks; spins++) {
      if (spins < 2000) {
        Thread.onSpinWait();
      } else {
        // The thread that holds the last block has lost its processor, perhaps to this one.
        LockSupport.parkNanos(1);
      }
    }
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      throw new IllegalStateException("The physics step failed.", thrown);
    }
  }

  private int work(int thread) {
    int count = 0;
    for (long range = free.get(); (int) (range >> 32) < (int) range; range = free.get()) {
      if (free.compareAndSet(range, thread == 0 ? range + (1L << 32) : range - 1)) {
        int from = start + block * (thread == 0 ? (int) (range >> 32) : (int) range - 1);
        try {
          loop.run(from, Math.min(end, from + block), thread);
        } catch (RuntimeException | Error e) {
          failure = e;
        }
        count++;
      }
    }
    return count;
  }

  private void serve(int thread) {
    while (thread < threads) {
      if (sharing) {
        int count = work(thread);
        if (count > 0) {
          done.addAndGet(count);
        }
        Thread.onSpinWait();
      } else {
        long parked = System.nanoTime();
        LockSupport.parkNanos(IDLE_NANOS);
        if (!sharing && System.nanoTime() - parked >= IDLE_NANOS) {
          return;
        }
      }
    }
  }
}
