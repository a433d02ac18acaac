package dev.bough.benchmarks.run;

import com.sun.management.ThreadMXBean;
import dev.bough.benchmarks.harness.Side;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Measures a side's use of the Java heap. */
final class Memory {
  private Memory() {}

  /**
   * Returns the mean bytes that all threads allocate in a step. JMH's own profiler counts JMH's
   * garbage too, so it never reads zero.
   */
  static long allocatedPerStep(Side side, int steps) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long self = Thread.currentThread().getId();
    long[] others = Arrays.stream(threads.getAllThreadIds()).filter(id -> id != self).toArray();
    long[] othersBefore = threads.getThreadAllocatedBytes(others);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < steps; i++) {
      side.step();
    }
    long total = threads.getCurrentThreadAllocatedBytes() - before;
    long[] othersAfter = threads.getThreadAllocatedBytes(others);
    for (int i = 0; i < others.length; i++) {
      total += Math.max(0, othersAfter[i] - othersBefore[i]); // A thread that ended reads -1.
    }
    return (total + steps - 1) / steps;
  }

  /** Collects garbage and returns the bytes of heap still in use. */
  static long collect() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
