package dev.bough.physics.internal;

import static dev.bough.physics.internal.Tolerances.SLOP;
import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Ray casts, shape casts and overlaps. It reads the simulation and changes nothing in it. */
public final class Search {
  /** Receives what is found. It must not start another search. */
  public interface Sink {
    boolean wants(int shape);

    /** Takes a hit, and returns the fraction still of interest, or a negative number to stop. */
    float hit(int shape, float fraction, float x, float y, float normalX, float normalY);
  }

  private final Shapes shapes;
  private final Forest forest;
  private final Ray ray = new Ray();
  private final RayTest rayTest = new RayTest();
  private final Proximity proximity = new Proximity();
  private final Piece target = new Piece();
  private final Bounds bounds = new Bounds();
  private final IntList found = new IntList();
  private final Forest.RayVisitor visitWithRay = this::visitWithRay;
  private final Forest.RayVisitor visitWithPiece = this::visitWithPiece;
  private final Piece insetProbe = new Piece();
  private Piece probe = new Piece();
  private float originX;
  private float originY;
  private @Nullable Sink sink;

  Search(Shapes shapes, BroadPhase broadPhase) {
    this.shapes = shapes;
    forest = broadPhase.forest;
  }

  /** Casts a ray. It does not hit a collider that it starts inside. */
  public void castRay(float x, float y, float dx, float dy, Sink sink) {
    ray.set(x, y, dx, dy, 0, 0);
    cast(1, sink, visitWithRay);
  }

  /** Moves a piece, given from the point (x, y), and returns the fraction still of interest. */
  public float castPiece(
      Piece piece, float x, float y, float dx, float dy, float reach, Sink sink) {
    probe = piece;
    insetProbe.count = piece.count;
    System.arraycopy(piece.points, 0, insetProbe.points, 0, piece.points.length);
    insetProbe.inset(SLOP);
    originX = x;
    originY = y;
    piece.bounds(bounds);
    ray.set(
        x + (bounds.minX + bounds.maxX) / 2,
        y + (bounds.minY + bounds.maxY) / 2,
        dx,
        dy,
        (bounds.maxX - bounds.minX) / 2,
        (bounds.maxY - bounds.minY) / 2);
    return cast(reach, sink, visitWithPiece);
  }

  /** Finds the shapes that overlap a piece, given from the point (x, y). */
  public void overlap(Piece piece, float x, float y, Sink sink) {
    piece.bounds(bounds);
    bounds.set(x + bounds.minX, y + bounds.minY, x + bounds.maxX, y + bounds.maxY);
    found.clear();
    forest.collect(bounds, Bodies.FIXED, Bodies.DYNAMIC, found);
    for (int i = 0; i < found.size(); i++) {
      int shape = found.at(i);
      if (sink.wants(shape)) {
        shapes.inWorld(shape, x, y, target);
        proximity.set(target, piece);
        if (piece.surroundsAVertexOf(target) || proximity.distance(0, 0, 0) <= 0) {
          sink.hit(shape, 0, x, y, 0, 0);
        }
      }
    }
  }

  private float cast(float reach, Sink sink, Forest.RayVisitor visitor) {
    this.sink = sink;
    return forest.cast(ray, reach, visitor);
  }

  private float visitWithRay(int shape, float reach) {
    Sink sink = requireNonNull(this.sink);
    shapes.inWorld(shape, ray.x, ray.y, target);
    if (!rayTest.hits(target, ray.dx, ray.dy, reach) || !sink.wants(shape) || startsInside(shape)) {
      return reach;
    }
    float t = rayTest.fraction;
    return sink.hit(
        shape, t, ray.x + t * ray.dx, ray.y + t * ray.dy, rayTest.normalX, rayTest.normalY);
  }

  // The seams within a concave polygon are no surfaces.
  private boolean startsInside(int shape) {
    if (!shapes.has(shape, Shapes.LINK)) {
      for (int s = shapes.firstOfCollider(shapes.collider(shape));
          s >= 0;
          s = shapes.nextOfCollider(s)) {
        if (s != shape) {
          shapes.inWorld(s, ray.x, ray.y, target);
          if (RayTest.containsOrigin(target)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private float visitWithPiece(int shape, float reach) {
    Sink sink = requireNonNull(this.sink);
    if (!sink.wants(shape)) {
      return reach;
    }
    shapes.inWorld(shape, originX, originY, target);
    // Sharp shapes stop a slop apart, and have no normal when they touch.
    boolean sharp = probe.radius + target.radius == 0;
    proximity.set(target, sharp ? insetProbe : probe);
    float t = proximity.timeOfImpact(ray.dx, ray.dy, 0, 0);
    if (t >= 1 || t > reach) {
      return reach;
    }
    float gap = proximity.distance(t * ray.dx, t * ray.dy, 0);
    float closing = -(proximity.normalX * ray.dx + proximity.normalY * ray.dy);
    boolean apart = gap > -SLOP && (proximity.normalX != 0 || proximity.normalY != 0);
    if (t == 0 && apart && closing <= 1e-4f * Floats.length(ray.dx, ray.dy)) {
      // Touching at the start is no hit for a shape that slides along or moves away.
      return reach;
    }
    return sink.hit(
        shape,
        t,
        originX + proximity.x,
        originY + proximity.y,
        proximity.normalX,
        proximity.normalY);
  }
}
