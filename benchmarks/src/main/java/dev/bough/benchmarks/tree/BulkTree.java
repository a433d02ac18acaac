package dev.bough.benchmarks.tree;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Workload;

/** {@link DenseTree}, with the turning on column components. */
@AutoService(Workload.class)
public final class BulkTree extends DenseTree {
  @Override
  public String name() {
    return "tree-bulk";
  }

  @Override
  Pass pass() {
    return Pass.COLUMNS;
  }
}
