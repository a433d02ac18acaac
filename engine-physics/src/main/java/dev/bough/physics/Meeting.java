package dev.bough.physics;

import static java.util.Objects.checkIndex;

import dev.bough.core.scene.Node;
import dev.bough.physics.internal.Touch;
import org.jspecify.annotations.Nullable;

/** One buffered event. In that of a sensor, the sensor is A. */
final class Meeting implements Contact, SensorEvent {
  enum Kind {
    BEGIN,
    END,
    ENTER,
    EXIT
  }

  Kind kind = Kind.BEGIN;

  /** The ids of the two colliders, which pair an end with its beginning. */
  long pair;

  private final float[] points = new float[4];
  private @Nullable Link linkA;
  private @Nullable Link linkB;
  private @Nullable Collider colliderA;
  private @Nullable Collider colliderB;
  private int pointCount;
  private float normalX;
  private float normalY;
  private float speed;
  private float impulse;

  void set(Kind kind, Links links, int a, int b) {
    this.kind = kind;
    pair =
        kind == Kind.BEGIN || kind == Kind.END ? key(Math.min(a, b), Math.max(a, b)) : ~key(a, b);
    linkA = links.ofShape(a);
    linkB = links.ofShape(b);
    colliderA = links.colliders.get(a);
    colliderB = links.colliders.get(b);
    pointCount = 0;
    normalX = 0;
    normalY = 0;
    speed = 0;
    impulse = 0;
  }

  void describe(Touch touch) {
    pointCount = touch.pointCount;
    System.arraycopy(touch.points, 0, points, 0, points.length);
    normalX = touch.normalX;
    normalY = touch.normalY;
    speed = touch.speed;
    impulse = touch.impulse;
  }

  Meeting copyFrom(Meeting other) {
    kind = other.kind;
    pair = other.pair;
    linkA = other.linkA;
    linkB = other.linkB;
    colliderA = other.colliderA;
    colliderB = other.colliderB;
    pointCount = other.pointCount;
    System.arraycopy(other.points, 0, points, 0, points.length);
    normalX = other.normalX;
    normalY = other.normalY;
    speed = other.speed;
    impulse = other.impulse;
    return this;
  }

  /** Lets go of the nodes, which may be despawned. */
  void clear() {
    linkA = null;
    linkB = null;
    colliderA = null;
    colliderB = null;
  }

  boolean bothAreCurrent() {
    return held(linkA).isCurrent() && held(linkB).isCurrent();
  }

  @Override
  public Node nodeA() {
    return held(linkA).node;
  }

  @Override
  public Node nodeB() {
    return held(linkB).node;
  }

  @Override
  public Body bodyA() {
    return held(linkA).body;
  }

  @Override
  public Body bodyB() {
    return held(linkB).body;
  }

  @Override
  public Collider colliderA() {
    return held(colliderA);
  }

  @Override
  public Collider colliderB() {
    return held(colliderB);
  }

  @Override
  public int pointCount() {
    return pointCount;
  }

  @Override
  public float pointX(int index) {
    return points[2 * checkIndex(index, pointCount)];
  }

  @Override
  public float pointY(int index) {
    return points[2 * checkIndex(index, pointCount) + 1];
  }

  @Override
  public float normalX() {
    return normalX;
  }

  @Override
  public float normalY() {
    return normalY;
  }

  @Override
  public float speed() {
    return speed;
  }

  @Override
  public float impulse() {
    return impulse;
  }

  @Override
  public Node sensor() {
    return nodeA();
  }

  @Override
  public Node visitor() {
    return nodeB();
  }

  @Override
  public Collider sensorCollider() {
    return colliderA();
  }

  @Override
  public Collider visitorCollider() {
    return colliderB();
  }

  @Override
  public String toString() {
    return linkA == null ? "A past physics event" : kind + " of " + nodeA() + " and " + nodeB();
  }

  private static long key(int a, int b) {
    return ((long) a << 32) | b;
  }

  private static <T> T held(@Nullable T part) {
    if (part == null) {
      throw new IllegalStateException(
          "This physics event is over. Copy what you need from it inside the listener.");
    }
    return part;
  }
}
