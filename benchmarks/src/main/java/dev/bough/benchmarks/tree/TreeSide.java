package dev.bough.benchmarks.tree;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.math.Trig;
import java.util.BitSet;
import java.util.Random;
import org.joml.Vector2f;

/** Gives any engine the same four-way tree, built level by level. */
final class TreeSide implements Side {
  static final int CHILDREN = 4;

  private final Hierarchy hierarchy;
  private final int size;

  TreeSide(Hierarchy hierarchy, Layout layout, BitSet turning) {
    this.hierarchy = hierarchy;
    size = layout.size();
    Random random = layout.random();
    for (int node = 0; node < size; node++) {
      hierarchy.add(
          node,
          node == 0 ? Hierarchy.NONE : (node - 1) / CHILDREN,
          random.nextFloat(-1, 1),
          random.nextFloat(-1, 1),
          random.nextFloat(-Trig.PI, Trig.PI),
          turning.get(node) ? new Spin(random.nextFloat(0.5f, 2)) : null);
    }
  }

  @Override
  public void step() {
    hierarchy.update();
  }

  @Override
  public Outcome outcome() {
    float[] tips = new float[2 * size];
    Vector2f tip = new Vector2f();
    for (int node = 0; node < size; node++) {
      hierarchy.tip(node, tip);
      tips[2 * node] = tip.x;
      tips[2 * node + 1] = tip.y;
    }
    return new Outcome().with("tips", tips);
  }
}
