package dev.bough.benchmarks.entities;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;

/** {@link Move}, with Bough's side on column components. */
@AutoService(Workload.class)
public final class MoveBulk extends Move {
  @Override
  public String name() {
    return "move-bulk";
  }

  @Override
  public Side engine(Layout layout) {
    return side(ColumnMovers::new, layout);
  }
}
