package dev.bough.physics.internal;

/**
 * A bounding volume tree of shapes for each type of body. Trees suit any mix of sizes and any
 * extent of world, and their nodes are rotated to keep perimeters small.
 *
 * <p>Boxes are rounded outwards to {@link Bounds#UNITS whole units}, because comparing ints needs
 * no branches. A search may therefore find a shape that lies just outside.
 */
final class Forest {
  /** Receives the shapes along a ray. */
  interface RayVisitor {
    /** Returns the fraction of the ray that is still of interest, or a negative number to stop. */
    float visit(int shape, float reach);
  }

  // A node is named by its offset. The row of each body type is a header whose LEFT is the root of
  // its tree, or 0. A leaf has no LEFT, and its shape in RIGHT.
  private static final int STRIDE = 8;
  private static final int PARENT = 0;
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int MIN_X = 4;
  private static final int MIN_Y = 5;
  private static final int MAX_X = 6;
  private static final int MAX_Y = 7;
  private static final int LAST_HEADER = Bodies.DYNAMIC * STRIDE;

  private final Table nodes;
  private final IntList queue = new IntList();
  private final int[] probe = new int[4];

  Forest(Memory memory) {
    nodes = memory.keep(new Table(STRIDE, 0));
    for (int type = Bodies.FIXED; type <= Bodies.DYNAMIC; type++) {
      nodes.allocate();
    }
  }

  boolean isEmpty(int type) {
    return root(type) == 0;
  }

  /** Adds a shape to the tree of a type, and returns its leaf. */
  int add(int type, int shape, Bounds bounds) {
    int leaf = STRIDE * nodes.allocate();
    nodes.ints[leaf + RIGHT] = shape;
    bounds.storeUnits(nodes.ints, leaf + MIN_X);
    insert(leaf, type);
    return leaf;
  }

  void remove(int leaf) {
    detach(leaf);
    nodes.free(leaf / STRIDE);
  }

  /** Gives a leaf a new box. One that stays near keeps its place, until a rotation improves it. */
  void move(int type, int leaf, Bounds bounds) {
    int[] n = nodes.ints;
    bounds.storeUnits(probe, 0);
    boolean near = gaps(n, leaf, probe[0], probe[1], probe[2], probe[3]) >= 0;
    System.arraycopy(probe, 0, n, leaf + MIN_X, probe.length);
    if (near) {
      improve(n, n[leaf + PARENT]);
    } else {
      detach(leaf);
      insert(leaf, type);
    }
  }

  /** Appends the shapes whose boxes overlap some bounds, for a range of body types. */
  void collect(Bounds bounds, int firstType, int lastType, IntList shapes) {
    queue.clear();
    for (int type = firstType; type <= lastType; type++) {
      enqueueRoot(type);
    }
    if (queue.size() > 0) {
      bounds.storeUnits(probe, 0);
      search(probe, 0, shapes);
    }
  }

  /**
   * Appends the other shapes whose boxes overlap a leaf's, from a body type on. Its own tree is
   * searched from the leaf up, which takes half as many tests as from the root down.
   */
  void collectAround(int leaf, int firstType, IntList shapes) {
    int[] n = nodes.ints;
    queue.clear();
    int node = leaf;
    int above = n[leaf + PARENT];
    for (; above > LAST_HEADER; node = above, above = n[above + PARENT]) {
      queue.add(sibling(n, above, node));
    }
    for (int type = firstType; type <= Bodies.DYNAMIC; type++) {
      if (type * STRIDE != above) {
        enqueueRoot(type);
      }
    }
    search(n, leaf + MIN_X, shapes);
  }

  /** Visits the shapes whose boxes a ray crosses, near ones first, and returns the reach left. */
  float cast(Ray ray, float reach, RayVisitor visitor) {
    int[] n = nodes.ints;
    queue.clear();
    for (int type = Bodies.DYNAMIC; type >= Bodies.FIXED; type--) {
      enqueueRoot(type);
    }
    while (reach >= 0 && queue.size() > 0) {
      int node = queue.pop();
      while (ray.crosses(n, node + MIN_X, reach)) {
        int left = n[node + LEFT];
        int right = n[node + RIGHT];
        if (left == 0) {
          reach = visitor.visit(right, reach);
          break;
        }
        boolean leftFirst = ray.meetsFirst(n, left + MIN_X, right + MIN_X);
        queue.add(leftFirst ? right : left);
        node = leftFirst ? left : right;
      }
    }
    return reach;
  }

  private int root(int type) {
    return nodes.ints[type * STRIDE + LEFT];
  }

  private void enqueueRoot(int type) {
    if (!isEmpty(type)) {
      queue.add(root(type));
    }
  }

  // Breadth first below the queued nodes. It always writes but only sometimes advances, because no
  // branch in a tree search can be predicted.
  private void search(int[] box, int at, IntList shapes) {
    int tail = queue.size();
    int count = shapes.size();
    queue.resize(nodes.rows);
    shapes.resize(count + nodes.rows);
    int[] n = nodes.ints;
    int[] waiting = queue.ints;
    int[] found = shapes.ints;
    int minX = box[at];
    int minY = box[at + 1];
    int maxX = box[at + 2];
    int maxY = box[at + 3];
    for (int head = 0; head < tail; head++) {
      int node = waiting[head];
      int left = n[node + LEFT];
      int right = n[node + RIGHT];
      int gaps = gaps(n, node, minX, minY, maxX, maxY);
      waiting[tail] = left;
      waiting[tail + 1] = right;
      found[count] = right;
      tail += ((~gaps & -left) >> 31) & 2;
      count += ~(gaps | -left) >>> 31;
    }
    shapes.resize(count);
  }

  private void insert(int leaf, int type) {
    if (isEmpty(type)) {
      replace(nodes.ints, type * STRIDE, 0, leaf);
      return;
    }
    int joint = STRIDE * nodes.allocate();
    int[] n = nodes.ints;
    int sibling = cheapestSibling(n, leaf, root(type));
    replace(n, n[sibling + PARENT], sibling, joint);
    n[joint + LEFT] = sibling;
    n[joint + RIGHT] = leaf;
    n[sibling + PARENT] = joint;
    n[leaf + PARENT] = joint;
    improve(n, joint);
  }

  /** Refits and rotates a node, and its ancestors as far as their boxes change. */
  private static void improve(int[] n, int node) {
    for (boolean changed = true; changed && node > LAST_HEADER; node = n[node + PARENT]) {
      changed = refit(n, node);
      rotate(n, node);
    }
  }

  // Descends while a child might still beat the best sibling so far. A sibling costs the perimeter
  // of the new node plus the growth of all its ancestors.
  private static int cheapestSibling(int[] n, int leaf, int node) {
    long own = size(n, leaf);
    long bestCost = unionSize(n, node, leaf);
    long inherited = bestCost - size(n, node);
    int best = node;
    while (n[node + LEFT] != 0 && inherited + own < bestCost) {
      int left = n[node + LEFT];
      int right = n[node + RIGHT];
      int withLeft = unionSize(n, left, leaf);
      int withRight = unionSize(n, right, leaf);
      long cheaper = inherited + Math.min(withLeft, withRight);
      best = pick(cheaper - bestCost, pick(withRight - withLeft, right, left), best);
      bestCost = Math.min(bestCost, cheaper);
      int belowLeft = pick(-n[left + LEFT], withLeft - size(n, left), Integer.MAX_VALUE);
      int belowRight = pick(-n[right + LEFT], withRight - size(n, right), Integer.MAX_VALUE);
      // Of two that would grow alike, the smaller.
      node = pick(2L * (belowRight - belowLeft) + ((withRight - withLeft) >> 31), right, left);
      inherited += Math.min(belowLeft, belowRight);
    }
    return best;
  }

  private void detach(int leaf) {
    int[] n = nodes.ints;
    int parent = n[leaf + PARENT];
    if (parent <= LAST_HEADER) {
      n[parent + LEFT] = 0;
      return;
    }
    int above = n[parent + PARENT];
    replace(n, above, parent, sibling(n, parent, leaf));
    nodes.free(parent / STRIDE);
    int node = above;
    while (node > LAST_HEADER && refit(n, node)) {
      node = n[node + PARENT];
    }
  }

  // Swaps a child with one of its nephews if that shrinks the other child.
  private static void rotate(int[] n, int node) {
    int bestGain = 0;
    int bestNephew = 0;
    for (int side = LEFT; side <= RIGHT; side++) {
      int child = n[node + side];
      int other = n[node + LEFT + RIGHT - side];
      int left = n[other + LEFT];
      if (left != 0) {
        int right = n[other + RIGHT];
        int keepingLeft = unionSize(n, child, left);
        int keepingRight = unionSize(n, child, right);
        int gain = size(n, other) - Math.min(keepingLeft, keepingRight);
        int nephew = pick(keepingLeft - keepingRight, right, left);
        bestNephew = pick((long) bestGain - gain, nephew, bestNephew);
        bestGain = Math.max(bestGain, gain);
      }
    }
    if (bestNephew != 0) {
      int other = n[bestNephew + PARENT];
      int child = sibling(n, node, other);
      replace(n, node, child, bestNephew);
      replace(n, other, bestNephew, child);
      refit(n, other);
    }
  }

  /** Returns a number that is below zero unless a node overlaps a box. */
  private static int gaps(int[] n, int node, int minX, int minY, int maxX, int maxY) {
    return (n[node + MAX_Y] - minY)
        | (n[node + MAX_X] - minX)
        | (maxY - n[node + MIN_Y])
        | (maxX - n[node + MIN_X]);
  }

  /** Returns the first choice if a number is below zero and else the second, with no branch. */
  private static int pick(long number, int below, int otherwise) {
    return otherwise ^ ((below ^ otherwise) & (int) (number >> 63));
  }

  private static int sibling(int[] n, int parent, int child) {
    return n[parent + LEFT] ^ n[parent + RIGHT] ^ child;
  }

  private static void replace(int[] n, int parent, int child, int with) {
    n[parent + pick(-(n[parent + LEFT] ^ child), RIGHT, LEFT)] = with;
    n[with + PARENT] = parent;
  }

  /** Fits a node's box to its children and returns whether it changed. */
  private static boolean refit(int[] n, int node) {
    int left = n[node + LEFT];
    int right = n[node + RIGHT];
    int minX = Math.min(n[left + MIN_X], n[right + MIN_X]);
    int minY = Math.min(n[left + MIN_Y], n[right + MIN_Y]);
    int maxX = Math.max(n[left + MAX_X], n[right + MAX_X]);
    int maxY = Math.max(n[left + MAX_Y], n[right + MAX_Y]);
    int change =
        (n[node + MIN_X] ^ minX)
            | (n[node + MIN_Y] ^ minY)
            | (n[node + MAX_X] ^ maxX)
            | (n[node + MAX_Y] ^ maxY);
    n[node + MIN_X] = minX;
    n[node + MIN_Y] = minY;
    n[node + MAX_X] = maxX;
    n[node + MAX_Y] = maxY;
    return change != 0;
  }

  private static int size(int[] n, int node) {
    return (n[node + MAX_X] - n[node + MIN_X]) + (n[node + MAX_Y] - n[node + MIN_Y]);
  }

  private static int unionSize(int[] n, int a, int b) {
    return (Math.max(n[a + MAX_X], n[b + MAX_X]) - Math.min(n[a + MIN_X], n[b + MIN_X]))
        + (Math.max(n[a + MAX_Y], n[b + MAX_Y]) - Math.min(n[a + MIN_Y], n[b + MIN_Y]));
  }
}
