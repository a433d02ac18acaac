package dev.bough.benchmarks.tree;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Workload;
import java.util.BitSet;

/** One node in a hundred turns. All of those are leaves, picked at random. */
@AutoService(Workload.class)
public class SparseTree extends TreeWorkload {
  @Override
  public String name() {
    return "tree-sparse";
  }

  @Override
  BitSet turning(Layout layout) {
    int firstLeaf = Math.floorDiv(layout.size() - 2, TreeSide.CHILDREN) + 1;
    BitSet nodes = new BitSet();
    layout
        .random()
        .ints(firstLeaf, layout.size())
        .distinct()
        .limit(Math.max(1, layout.size() / 100))
        .forEach(nodes::set);
    return nodes;
  }
}
