package dev.bough.benchmarks.run;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Timing;
import dev.bough.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Times a side in a JVM of its own, so that no side shapes another's compiled code or heap.
 *
 * @param quick whether to take a third of the usual time, at the cost of noisier figures
 * @param profiler a JMH profiler as {@code name} or {@code name:options}, or null for none
 */
record Forks(boolean quick, @Nullable String profiler) {
  private static final int SAMPLE_MILLIS = 100;

  Measurement measure(Workload workload, String side, Layout layout)
      throws IOException, RunnerException {
    Timing timing = workload.timing();
    Path findings = Files.createTempFile("bough-benchmark", ".bin");
    try {
      ChainedOptionsBuilder options =
          (timing.restarts() ? fromStart() : steady())
              .param("workloadName", workload.name())
              .param("sideName", side)
              .param("size", Integer.toString(layout.size()))
              .param("seed", Long.toString(layout.seed()))
              .param("findingsFile", findings.toString())
              .jvmArgsAppend(jvmOptions(workload, layout))
              .forks(1)
              .syncIterations(false)
              .shouldFailOnError(true)
              .timeUnit(TimeUnit.MILLISECONDS)
              .verbosity(profiler == null ? VerboseMode.SILENT : VerboseMode.NORMAL);
      if (profiler != null) {
        String[] parts = profiler.split(":", 2);
        options.addProfiler(parts[0], parts.length > 1 ? parts[1] : "");
      }
      Statistics times = new Runner(options.build()).runSingle().getPrimaryResult().getStatistics();
      double median = times.getPercentile(50);
      return new Measurement(
          timing.restarts() ? median / timing.steps() : median,
          (times.getPercentile(75) - times.getPercentile(25)) / median,
          Findings.read(findings));
    } finally {
      Files.delete(findings);
    }
  }

  // Each sample is a mean over many frames, so that it includes the side's garbage collection. The
  // median of many short samples then ignores the moments when the machine was busy.
  private ChainedOptionsBuilder steady() {
    return new OptionsBuilder()
        .include("SideBenchmark.steady")
        .mode(Mode.AverageTime)
        .warmupIterations(quick ? 10 : 25)
        .warmupTime(TimeValue.milliseconds(SAMPLE_MILLIS))
        .measurementIterations(quick ? 9 : 35)
        .measurementTime(TimeValue.milliseconds(SAMPLE_MILLIS));
  }

  // Each sample is one whole run. A side makes as many as fit in the time, and at least one.
  private ChainedOptionsBuilder fromStart() {
    return new OptionsBuilder()
        .include("SideBenchmark.fromStart")
        .mode(Mode.SampleTime)
        .warmupIterations(1)
        .warmupTime(TimeValue.seconds(quick ? 2 : 4))
        .measurementIterations(1)
        .measurementTime(TimeValue.seconds(quick ? 2 : 8));
  }

  private static String[] jvmOptions(Workload workload, Layout layout) {
    List<String> options = new ArrayList<>(workload.jvmOptions(layout));
    // Otherwise the collection before timing shrinks the heap, which slows a side that allocates.
    options.add("-XX:MaxHeapFreeRatio=100");
    return options.toArray(String[]::new);
  }
}
