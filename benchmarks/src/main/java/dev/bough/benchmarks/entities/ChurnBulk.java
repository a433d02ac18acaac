package dev.bough.benchmarks.entities;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;

/** {@link Churn}, with Bough's side on column components. */
@AutoService(Workload.class)
public final class ChurnBulk extends Churn {
  @Override
  public String name() {
    return "churn-bulk";
  }

  @Override
  public Side engine(Layout layout) {
    return side(ColumnMovers::new, layout);
  }
}
