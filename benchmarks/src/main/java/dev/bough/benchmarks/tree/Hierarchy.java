package dev.bough.benchmarks.tree;

import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** One engine's tree of numbered nodes. */
interface Hierarchy {
  /** The parent of the root. */
  int NONE = -1;

  /** Adds a node with a pose relative to its parent, which has a lower number. */
  void add(int node, int parent, float x, float y, float angle, @Nullable Spin spin);

  /** Turns the nodes that spin, and brings every world transform up to date. */
  void update();

  /** Returns where the node's point (1, 0) is in the world, which shows its place and its angle. */
  Vector2f tip(int node, Vector2f out);
}
