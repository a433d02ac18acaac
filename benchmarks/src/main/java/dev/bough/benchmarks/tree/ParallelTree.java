package dev.bough.benchmarks.tree;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Workload;

/** {@link DenseTree}, with the query that turns the nodes opting in to threads. */
@AutoService(Workload.class)
public final class ParallelTree extends DenseTree {
  @Override
  public String name() {
    return "tree-parallel";
  }

  @Override
  Pass pass() {
    return Pass.PARALLEL_QUERY;
  }
}
