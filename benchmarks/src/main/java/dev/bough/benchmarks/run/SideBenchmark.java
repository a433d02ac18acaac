package dev.bough.benchmarks.run;

import dev.bough.benchmarks.harness.FrameTimes;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Memory;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Control;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** What JMH runs in a forked JVM: one side of one workload, at one size. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up methods.
public class SideBenchmark {
  private static final int ALLOCATION_STEPS = 10;
  private static final long SINGLE_STEPS_NANOS = 1_000_000_000;
  private static final int LEAST_SINGLE_STEPS = 10;
  private static final long ROUND_NANOS = 700_000_000;
  private static final int MOST_COMPILING_ROUNDS = 7;
  private static final long IDLE_JIT_MILLIS = 15;

  /** The side that the parameters name. */
  @State(Scope.Thread)
  public abstract static class Subject {
    @Param("")
    public String workloadName;

    @Param("")
    public String sideName;

    @Param("0")
    public int size;

    @Param("0")
    public long seed;

    @Param("")
    public String findingsFile;

    final FrameTimes singleSteps = new FrameTimes();
    Side side;
    int steps;
    private Outcome outcome;
    private long heapBytes;

    void build() {
      Workload workload = new Catalog().workload(workloadName);
      steps = workload.timing().steps();
      side = Catalog.build(workload, sideName, new Layout(size, seed));
    }

    // The collection also packs the side's objects together, as they are in a long-running game.
    void inspect() {
      heapBytes = Memory.collect();
      outcome = side.outcome();
    }

    void finish() throws IOException {
      int counted = Math.min(steps, ALLOCATION_STEPS);
      long allocated =
          Memory.allocatedBy(
              () -> {
                for (int i = 0; i < counted; i++) {
                  side.step();
                }
              });
      double p99 = singleSteps.percentile(99) / 1e6;
      new Findings(outcome, (allocated + counted - 1) / counted, heapBytes, p99)
          .write(Path.of(findingsFile));
      side.close();
    }
  }

  /** A side that is built once and then keeps running. */
  public static class Steady extends Subject {
    @Setup
    public void start() {
      build();
      for (int i = 0; i < steps; i++) {
        side.step();
      }
      inspect();
      runUntilCompiled();
    }

    // With two processors, the JIT can need longer for a large side than the warm-up lasts.
    private void runUntilCompiled() {
      CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
      long busyMillis = Long.MAX_VALUE;
      for (int round = 0; round < MOST_COMPILING_ROUNDS && busyMillis > IDLE_JIT_MILLIS; round++) {
        busyMillis = -jit.getTotalCompilationTime();
        for (long end = System.nanoTime() + ROUND_NANOS; System.nanoTime() < end; ) {
          side.step();
        }
        busyMillis += jit.getTotalCompilationTime();
      }
    }

    @TearDown
    public void stop() throws IOException {
      singleSteps.record(side::step, SINGLE_STEPS_NANOS, LEAST_SINGLE_STEPS);
      finish();
    }
  }

  /** A side that is built anew for every sample. */
  public static class Fresh extends Subject {
    private boolean built;
    private boolean warmingUp;

    @Setup(Level.Invocation)
    public void restart(IterationParams iteration) {
      warmingUp = iteration.getType() == IterationType.WARMUP;
      if (built) {
        side.close();
      }
      build();
      built = true;
      Memory.collect();
    }

    @TearDown
    public void stop() throws IOException {
      inspect();
      finish();
    }
  }

  @Benchmark
  public void steady(Steady subject) {
    subject.side.step();
  }

  @Benchmark
  public void fromStart(Fresh subject, Control control) {
    long before = System.nanoTime();
    for (int i = 0; i < subject.steps; i++) {
      if (subject.warmingUp && control.stopMeasurement) {
        return; // A slow peer is warm long before the end of its first run.
      }
      subject.side.step();
      long after = System.nanoTime();
      if (!subject.warmingUp) {
        subject.singleSteps.add(after - before);
      }
      before = after;
    }
  }
}
