package dev.bough.physics;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.PoseWatch;
import dev.bough.core.scene.Poses;
import dev.bough.core.scene.Transform;
import dev.bough.physics.internal.Bodies;
import dev.bough.physics.internal.IdSet;
import dev.bough.physics.internal.IntList;
import dev.bough.physics.internal.Simulation;
import dev.bough.physics.internal.Table;
import java.util.Objects;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bodies and Transforms together. It remembers each Transform as it last saw or left it, and
 * so tells a game's edit from its own write-back and from the move of an ancestor.
 */
final class PoseSync {
  static final int INTS = 2;
  private static final int PARENT = 0;

  /** How many steps had been taken when the body was added; for the ground, how many are now. */
  private static final int STEP = 1;

  static final int FLOATS = 12;
  private static final int X = 0;
  private static final int Y = 1;
  private static final int ROTATION = 2;
  private static final int SCALE_X = 3;
  private static final int SCALE_Y = 4;
  private static final int WORLD_X = 5;
  private static final int WORLD_Y = 6;
  private static final int WORLD_ROTATION = 7;

  /** The world matrix without its rotation: the scale, mirroring and shear that shapes get. */
  private static final int STRETCH = 8;

  /** What stands in for a scale of about zero, as at the start of a growing animation. */
  private static final float LEAST_SCALE = 1e-3f;

  /** The length of the step to come, in which kinematic bodies reach their Transforms. */
  float dt = 1f / 60;

  /** The ids of the nodes that have a body. */
  final NodeBits withBodies = new NodeBits();

  private final Links links;
  private final Simulation simulation;
  private final Table seen;
  // The node id of each body. Node ids are not state, and must never decide an order.
  private int[] nodes = {};
  private final ColumnArrays arrays = new ColumnArrays(this, PoseSync.class);
  private final IntList changedNodes = new IntList();
  private final IntList toRead = new IntList();
  private @Nullable PoseWatch watch;
  // Whether bits were taken from the watch that have not all been dealt with.
  private boolean unread;
  private final float[] stretch = new float[4];

  PoseSync(Links links) {
    this.links = links;
    simulation = links.simulation;
    seen = simulation.memory.table(INTS, FLOATS);
    seen.reach(Bodies.GROUND);
  }

  /** Adds a row to the simulation at the pose of a body's Transform. */
  int addBody(Body body) {
    Transform transform = body.node().transform();
    float x = Checks.coordinate(transform.worldX(), "position", body);
    float y = Checks.coordinate(transform.worldY(), "position", body);
    int id = simulation.bodyEdits.add(body.type().code, x, y, transform.worldRotation());
    seen.reach(id);
    remember(id, transform);
    measureStretch(transform);
    System.arraycopy(stretch, 0, seen.floats, id * FLOATS + STRETCH, 4);
    seen.setInt(id, STEP, seen.getInt(Bodies.GROUND, STEP));
    return id;
  }

  void placement(int id, Collider collider, Matrix3x2f out) {
    float[] f = seen.floats;
    int at = id * FLOATS + STRETCH;
    collider.placement(f[at], f[at + 1], f[at + 2], f[at + 3], out);
  }

  /** Starts to watch a scene's poses, or with null stops. */
  void watch(@Nullable Poses poses) {
    if (watch != null) {
      watch.close();
    }
    watch = poses == null ? null : poses.watch();
  }

  /** Reads the Transforms of bodies that changed, themselves or through an ancestor. */
  void readChanged() {
    // Holding a dynamic body in place under a moved parent moves the bodies below it in turn.
    while (watch != null && (watch.hasNews() || unread)) {
      unread = true;
      long[] changed = watch.take();
      listBodies(changed);
      for (int i = 0; i < toRead.size(); i++) {
        int node = nodes[toRead.at(i)];
        changed[node / 64] &= ~(1L << node);
        read(links.byId.get(toRead.at(i)), false);
      }
      unread = false;
    }
  }

  private void listBodies(long[] changed) {
    toRead.clear();
    withBodies.listAmong(changed, changedNodes);
    for (int i = 0; i < changedNodes.size(); i++) {
      Link link = links.byNode.get(changedNodes.at(i));
      if (link.isCurrent()) {
        toRead.add(link.id);
      }
    }
    toRead.sort();
  }

  /** Notes that a node has a body. */
  void track(int id, int node) {
    arrays.reach(id);
    nodes[id] = node;
    withBodies.add(node);
  }

  /** Makes a body agree with its Transform, or the Transform with a dynamic body. */
  void read(Link link, boolean jump) {
    Transform transform = link.node.transform();
    int id = link.id;
    float[] f = seen.floats;
    int at = id * FLOATS;
    int parent = parentOf(link.node);
    boolean set =
        transform.x() != f[at + X]
            || transform.y() != f[at + Y]
            || transform.rotation() != f[at + ROTATION]
            || parent != seen.getInt(id, PARENT);
    boolean scaled = transform.scaleX() != f[at + SCALE_X] || transform.scaleY() != f[at + SCALE_Y];
    if (!set && !scaled && !jump && parent < 0) {
      return;
    }
    int type = simulation.bodies.type(id);
    float x = transform.worldX();
    float y = transform.worldY();
    if (set || type != Bodies.DYNAMIC) {
      Checks.coordinate(x, "position", link.body);
      Checks.coordinate(y, "position", link.body);
    }
    float angle = transform.worldRotation();
    if (jump || x != f[at + WORLD_X] || y != f[at + WORLD_Y] || angle != f[at + WORLD_ROTATION]) {
      // A body that has not been stepped yet jumps to wherever it is put.
      boolean fresh = seen.getInt(id, STEP) == seen.getInt(Bodies.GROUND, STEP);
      if (jump || fresh || type == Bodies.FIXED || (type == Bodies.DYNAMIC && set)) {
        simulation.bodyEdits.teleport(id, x, y, angle);
      } else if (type == Bodies.KINEMATIC) {
        simulation.bodyEdits.follow(id, x, y, angle, dt);
      } else {
        write(link.node.scene().poses(), id);
      }
    }
    remember(id, transform);
    measureStretch(transform);
    if (stretchDiffers(at + STRETCH)) {
      System.arraycopy(stretch, 0, f, at + STRETCH, 4);
      links.rescale(link);
    }
  }

  /** Writes the poses of the bodies that moved by themselves. */
  void writeBack(Poses poses, IdSet moved) {
    Bodies bodies = simulation.bodies;
    for (int i = 0; i < moved.size(); i++) {
      int id = moved.at(i);
      if (bodies.type(id) == Bodies.DYNAMIC || drivesItself(id)) {
        write(poses, id);
        if (seen.getInt(id, PARENT) >= 0) {
          remember(id, links.byId.get(id).node.transform());
        }
      }
    }
    // Root nodes are now exactly as remembered, so there is no need to read them again.
    long[] changed = Objects.requireNonNull(watch).take();
    unread = true;
    for (int i = 0; i < moved.size(); i++) {
      if (seen.getInt(moved.at(i), PARENT) < 0) {
        int node = nodes[moved.at(i)];
        changed[node / 64] &= ~(1L << node);
      }
    }
  }

  /** Ends a step, which may have moved nodes that have bodies below them. */
  void endStep() {
    seen.setInt(Bodies.GROUND, STEP, seen.getInt(Bodies.GROUND, STEP) + 1);
    readChanged();
  }

  private boolean drivesItself(int id) {
    Bodies bodies = simulation.bodies;
    return !simulation.bodyEdits.isFollowing(id)
        && (bodies.get(id, Bodies.VX) != 0
            || bodies.get(id, Bodies.VY) != 0
            || bodies.get(id, Bodies.SPIN) != 0);
  }

  private void write(Poses poses, int id) {
    Bodies bodies = simulation.bodies;
    float[] f = seen.floats;
    int at = id * FLOATS;
    float x = bodies.originX(id);
    f[at + X] = x;
    f[at + WORLD_X] = x;
    float y = bodies.originY(id);
    f[at + Y] = y;
    f[at + WORLD_Y] = y;
    float angle = bodies.get(id, Bodies.ANGLE);
    f[at + ROTATION] = angle;
    f[at + WORLD_ROTATION] = angle;
    poses.setWorldPose(nodes[id], x, y, angle);
  }

  private void remember(int id, Transform transform) {
    float[] f = seen.floats;
    int at = id * FLOATS;
    f[at + X] = transform.x();
    f[at + Y] = transform.y();
    f[at + ROTATION] = transform.rotation();
    f[at + SCALE_X] = transform.scaleX();
    f[at + SCALE_Y] = transform.scaleY();
    f[at + WORLD_X] = transform.worldX();
    f[at + WORLD_Y] = transform.worldY();
    f[at + WORLD_ROTATION] = transform.worldRotation();
    seen.setInt(id, PARENT, parentOf(transform.node()));
  }

  private static int parentOf(Node node) {
    Node parent = node.parent();
    return parent == null ? -1 : (int) (parent.handle() & Integer.MAX_VALUE);
  }

  private void measureStretch(Transform transform) {
    float angle = transform.worldRotation();
    float cos = Trig.cos(angle);
    float sin = Trig.sin(angle);
    float[] world = transform.node().scene().poses().world();
    for (int column = 0; column < 4; column += 2) {
      int at = transform.nodeId() * Poses.STRIDE + column;
      stretch[column] = tidy(cos * world[at] + sin * world[at + 1], transform);
      stretch[column + 1] = tidy(cos * world[at + 1] - sin * world[at], transform);
    }
    if (Math.abs(stretch[0] * stretch[3] - stretch[1] * stretch[2]) < LEAST_SCALE * LEAST_SCALE) {
      stretch[0] = stretch[3] = LEAST_SCALE;
      stretch[1] = stretch[2] = 0;
    }
  }

  /** Takes away the rounding that turning there and back leaves on a whole number. */
  private static float tidy(float value, Transform transform) {
    float whole = (float) Math.rint(Checks.coordinate(value, "scale", transform));
    return Math.abs(value - whole) < 1e-5f ? whole + 0f : value;
  }

  private boolean stretchDiffers(int at) {
    float change = 0;
    float size = 0;
    for (int i = 0; i < 4; i++) {
      change += Math.abs(stretch[i] - seen.floats[at + i]);
      size += Math.abs(stretch[i]);
    }
    return change > 1e-5f * size;
  }
}
