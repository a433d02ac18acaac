package dev.bough.physics.internal;

/**
 * A bounding volume tree over shapes, which suits any mix of sizes and any extent of world. A leaf
 * that moves is put back below the nearest ancestor that still covers it, and nodes are rotated to
 * keep perimeters small.
 */
final class Tree {
  /** Receives the shapes along a ray. */
  interface RayVisitor {
    /** Returns the fraction of the ray that is still of interest, or a negative number to stop. */
    float visit(int shape, float reach);
  }

  // Ints and floats both have a stride of 4, and a node is named by its offset. Row 0 is a header
  // whose LEFT is the root. A leaf has no LEFT, and its shape in RIGHT.
  private static final int PARENT = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;

  private final Table nodes;

  Tree(Memory memory) {
    nodes = memory.keep(new Table(4, 4));
    nodes.allocate();
  }

  /** Adds a shape and returns its leaf. */
  int add(int shape, Bounds bounds) {
    int leaf = 4 * nodes.allocate();
    nodes.ints[leaf + RIGHT] = shape;
    bounds.store(nodes.floats, leaf);
    insert(leaf, nodes.ints[LEFT]);
    return leaf;
  }

  boolean isEmpty() {
    return nodes.ints[LEFT] == 0;
  }

  void remove(int leaf) {
    detach(leaf);
    nodes.free(leaf / 4);
  }

  void move(int leaf, Bounds bounds) {
    int start = detach(leaf);
    bounds.store(nodes.floats, leaf);
    while (start != 0 && !bounds.isInside(nodes.floats, start)) {
      start = nodes.ints[start + PARENT];
    }
    insert(leaf, start == 0 ? nodes.ints[LEFT] : start);
  }

  /**
   * Appends the shapes whose boxes overlap some bounds. It goes breadth first, and always writes
   * but only sometimes advances, because no branch in a tree search can be predicted.
   */
  void collect(Bounds bounds, IntList scratch, IntList shapes) {
    int[] links = nodes.ints;
    float[] boxes = nodes.floats;
    int root = links[LEFT];
    if (root == 0 || !bounds.overlaps(boxes, root)) {
      return;
    }
    if (links[root + LEFT] == 0) {
      shapes.add(links[root + RIGHT]);
      return;
    }
    int count = shapes.size();
    scratch.resize(nodes.rows);
    shapes.resize(count + nodes.rows);
    int[] queue = scratch.ints;
    int[] found = shapes.ints;
    queue[0] = root;
    for (int head = 0, tail = 1; head < tail; head++) {
      int node = queue[head];
      for (int side = LEFT; side <= RIGHT; side++) {
        int child = links[node + side];
        int overlaps = bounds.overlapBit(boxes, child);
        int inner = -links[child + LEFT] >>> 31;
        queue[tail] = child;
        tail += overlaps & inner;
        found[count] = links[child + RIGHT];
        count += overlaps & ~inner;
      }
    }
    shapes.resize(count);
  }

  /** Visits the shapes whose boxes a ray crosses, near ones first, and returns the reach left. */
  float cast(Ray ray, float reach, IntList stack, RayVisitor visitor) {
    int[] links = nodes.ints;
    float[] boxes = nodes.floats;
    stack.clear();
    if (links[LEFT] != 0) {
      stack.add(links[LEFT]);
    }
    while (reach >= 0 && stack.size() > 0) {
      int node = stack.pop();
      while (ray.crosses(boxes, node, reach)) {
        int left = links[node + LEFT];
        int right = links[node + RIGHT];
        if (left == 0) {
          reach = visitor.visit(right, reach);
          break;
        }
        boolean leftFirst = ray.along(boxes, left) < ray.along(boxes, right);
        stack.add(leftFirst ? right : left);
        node = leftFirst ? left : right;
      }
    }
    return reach;
  }

  private void insert(int leaf, int start) {
    if (start == 0) {
      nodes.ints[LEFT] = leaf;
      nodes.ints[leaf + PARENT] = 0;
      return;
    }
    int sibling = cheapestSibling(leaf, start);
    int joint = 4 * nodes.allocate();
    int[] links = nodes.ints;
    int above = links[sibling + PARENT];
    replace(above, sibling, joint);
    links[joint + LEFT] = sibling;
    links[joint + RIGHT] = leaf;
    links[sibling + PARENT] = joint;
    links[leaf + PARENT] = joint;
    refit(joint);
    rotate(joint);
    for (boolean grew = true; grew && above != 0; above = links[above + PARENT]) {
      grew = refit(above);
      rotate(above);
    }
  }

  // Descends while a child might still beat the best sibling so far. A sibling costs the perimeter
  // of the new node plus the growth of all its ancestors.
  private int cheapestSibling(int leaf, int node) {
    int[] links = nodes.ints;
    float own = size(leaf);
    float direct = unionSize(node, leaf);
    float inherited = 0;
    int best = node;
    float bestCost = direct;
    while (links[node + LEFT] != 0) {
      inherited += direct - size(node);
      int left = links[node + LEFT];
      int right = links[node + RIGHT];
      float withLeft = unionSize(left, leaf);
      float withRight = unionSize(right, leaf);
      float cheaper = inherited + Math.min(withLeft, withRight);
      if (cheaper < bestCost) {
        bestCost = cheaper;
        best = withLeft <= withRight ? left : right;
      }
      float belowLeft = links[left + LEFT] == 0 ? Float.MAX_VALUE : withLeft - size(left);
      float belowRight = links[right + LEFT] == 0 ? Float.MAX_VALUE : withRight - size(right);
      boolean goLeft = belowLeft == belowRight ? withLeft <= withRight : belowLeft < belowRight;
      if (inherited + own + (goLeft ? belowLeft : belowRight) >= bestCost) {
        break;
      }
      node = goLeft ? left : right;
      direct = goLeft ? withLeft : withRight;
    }
    return best;
  }

  /** Unlinks a leaf and returns the node that was its grandparent, or 0. */
  private int detach(int leaf) {
    int[] links = nodes.ints;
    int parent = links[leaf + PARENT];
    if (parent == 0) {
      links[LEFT] = 0;
      return 0;
    }
    int above = links[parent + PARENT];
    replace(above, parent, links[parent + LEFT] ^ links[parent + RIGHT] ^ leaf);
    nodes.free(parent / 4);
    int node = above;
    while (node != 0 && refit(node)) {
      node = links[node + PARENT];
    }
    return above;
  }

  // Swaps a child with one of its nephews if that shrinks the other child.
  private void rotate(int node) {
    int[] links = nodes.ints;
    float bestGain = 0;
    int bestChild = 0;
    int bestNephew = 0;
    for (int side = LEFT; side <= RIGHT; side++) {
      int child = links[node + side];
      int other = links[node + LEFT + RIGHT - side];
      if (links[other + LEFT] != 0) {
        float keepingLeft = unionSize(child, links[other + LEFT]);
        float keepingRight = unionSize(child, links[other + RIGHT]);
        float gain = size(other) - Math.min(keepingLeft, keepingRight);
        if (gain > bestGain) {
          bestGain = gain;
          bestChild = child;
          bestNephew = links[other + (keepingLeft < keepingRight ? RIGHT : LEFT)];
        }
      }
    }
    if (bestChild != 0) {
      int other = links[bestNephew + PARENT];
      replace(node, bestChild, bestNephew);
      replace(other, bestNephew, bestChild);
      refit(other);
    }
  }

  private void replace(int parent, int child, int with) {
    int[] links = nodes.ints;
    links[parent + (links[parent + LEFT] == child ? LEFT : RIGHT)] = with;
    links[with + PARENT] = parent;
  }

  /** Fits a node's box to its children and returns whether it changed. */
  private boolean refit(int node) {
    float[] boxes = nodes.floats;
    int left = nodes.ints[node + LEFT];
    int right = nodes.ints[node + RIGHT];
    float minX = Math.min(boxes[left], boxes[right]);
    float minY = Math.min(boxes[left + 1], boxes[right + 1]);
    float maxX = Math.max(boxes[left + 2], boxes[right + 2]);
    float maxY = Math.max(boxes[left + 3], boxes[right + 3]);
    float change =
        Math.abs(boxes[node] - minX)
            + Math.abs(boxes[node + 1] - minY)
            + Math.abs(boxes[node + 2] - maxX)
            + Math.abs(boxes[node + 3] - maxY);
    boxes[node] = minX;
    boxes[node + 1] = minY;
    boxes[node + 2] = maxX;
    boxes[node + 3] = maxY;
    return change != 0;
  }

  private float size(int node) {
    float[] boxes = nodes.floats;
    return (boxes[node + 2] - boxes[node]) + (boxes[node + 3] - boxes[node + 1]);
  }

  private float unionSize(int a, int b) {
    float[] boxes = nodes.floats;
    return (Math.max(boxes[a + 2], boxes[b + 2]) - Math.min(boxes[a], boxes[b]))
        + (Math.max(boxes[a + 3], boxes[b + 3]) - Math.min(boxes[a + 1], boxes[b + 1]));
  }
}
