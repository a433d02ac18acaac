package dev.bough.benchmarks.tree;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Workload;

/** {@link SparseTree}, with the turning on column components. */
@AutoService(Workload.class)
public final class BulkSparseTree extends SparseTree {
  @Override
  public String name() {
    return "tree-sparse-bulk";
  }

  @Override
  Pass pass() {
    return Pass.COLUMNS;
  }
}
