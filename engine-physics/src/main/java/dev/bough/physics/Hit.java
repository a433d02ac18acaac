package dev.bough.physics;

import dev.bough.core.scene.Node;
import org.jspecify.annotations.Nullable;

/** What a query found. Make one and pass it again and again: a query that hits overwrites it. */
public final class Hit {
  private @Nullable Link link;
  private @Nullable Collider collider;
  private float fraction;
  private float x;
  private float y;
  private float normalX;
  private float normalY;

  /** Makes an empty one. */
  public Hit() {}

  /** Returns the node that was hit. */
  public Node node() {
    return found(link).node;
  }

  /** Returns the body that was hit. */
  public Body body() {
    return found(link).body;
  }

  /** Returns the shape that was hit. */
  public Collider collider() {
    return found(collider);
  }

  /** Returns how far along a cast the hit is, from 0 to 1. It is 0 for an overlap. */
  public float fraction() {
    return fraction;
  }

  /** Returns the world x of the point hit; for an overlap, of the place that was asked about. */
  public float x() {
    return x;
  }

  /** Returns the world y of the point hit; for an overlap, of the place that was asked about. */
  public float y() {
    return y;
  }

  /** Returns the x of the unit normal of the surface hit. Overlapping shapes may have none: 0. */
  public float normalX() {
    return normalX;
  }

  /** Returns the y of the unit normal of the surface hit. Overlapping shapes may have none: 0. */
  public float normalY() {
    return normalY;
  }

  @Override
  public String toString() {
    return link == null ? "No hit" : "Hit on " + link.node + " at (" + x + ", " + y + ")";
  }

  void set(Link link, Collider collider, float fraction, float x, float y, float nx, float ny) {
    this.link = link;
    this.collider = collider;
    this.fraction = fraction;
    this.x = x;
    this.y = y;
    normalX = nx;
    normalY = ny;
  }

  private static <T> T found(@Nullable T part) {
    if (part == null) {
      throw new IllegalStateException(
          "Nothing was hit. Read a Hit only after a query returned true.");
    }
    return part;
  }
}
