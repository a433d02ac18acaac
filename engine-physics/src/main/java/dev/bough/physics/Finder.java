package dev.bough.physics;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Finite;
import dev.bough.core.math.Trig;
import dev.bough.physics.internal.Piece;
import dev.bough.physics.internal.Search;
import dev.bough.physics.internal.Shapes;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Runs one query at a time and files what it finds. No game code runs meanwhile. */
final class Finder implements Search.Sink {
  private static final String QUERY = "a physics query";

  private final PhysicsSystem physics;
  private final Piece piece = new Piece();
  private final Matrix3x2f placement = new Matrix3x2f();
  // By collider id: where its hit is in the list being filled, if the hit there is really its own.
  private int[] places = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Finder.class);
  private int mask;
  private boolean sensors;
  private @Nullable Body ignored;
  private @Nullable Hit closest;
  private @Nullable Hits all;
  private boolean found;

  Finder(PhysicsSystem physics) {
    this.physics = physics;
  }

  /**
   * Starts a query for the closest hit, for all hits or, with neither, for whether there is one.
   */
  Finder begin(
      int mask,
      boolean sensors,
      @Nullable Body ignored,
      @Nullable Hit closest,
      @Nullable Hits all) {
    physics.catchUp();
    this.mask = mask;
    this.sensors = sensors;
    this.ignored = ignored;
    this.closest = closest;
    this.all = all;
    found = false;
    if (all != null) {
      all.reset();
    }
    return this;
  }

  boolean ray(float fromX, float fromY, float toX, float toY) {
    float dx = coordinate(toX) - coordinate(fromX);
    float dy = coordinate(toY) - coordinate(fromY);
    physics.simulation.search.castRay(fromX, fromY, dx, dy, this);
    return found;
  }

  boolean cast(Collider shape, float x, float y, float angle, float dx, float dy) {
    place(shape, angle);
    float reach = 1;
    for (int i = 0; i < shape.geometry.pieceCount(); i++) {
      shape.geometry.piece(i, placement, piece);
      reach =
          physics.simulation.search.castPiece(
              piece, coordinate(x), coordinate(y), coordinate(dx), coordinate(dy), reach, this);
    }
    return found;
  }

  void overlap(Collider shape, float x, float y, float angle) {
    place(shape, angle);
    for (int i = 0; i < shape.geometry.pieceCount(); i++) {
      shape.geometry.piece(i, placement, piece);
      physics.simulation.search.overlap(piece, coordinate(x), coordinate(y), this);
    }
  }

  void box(float x1, float y1, float x2, float y2) {
    float halfWidth = Math.abs(coordinate(x2) - coordinate(x1)) / 2;
    float halfHeight = Math.abs(coordinate(y2) - coordinate(y1)) / 2;
    piece.count = halfWidth + halfHeight == 0 ? 1 : 4;
    piece.radius = 0;
    piece.set(0, -halfWidth, -halfHeight);
    piece.set(1, halfWidth, -halfHeight);
    piece.set(2, halfWidth, halfHeight);
    piece.set(3, -halfWidth, halfHeight);
    physics.simulation.search.overlap(piece, (x1 + x2) / 2, (y1 + y2) / 2, this);
  }

  @Override
  public boolean wants(int shape) {
    Shapes shapes = physics.simulation.shapes;
    if ((shapes.getInt(shape, Shapes.CATEGORY) & mask) == 0
        || (!sensors && shapes.has(shape, Shapes.SENSOR))) {
      return false;
    }
    Link link = physics.links.ofShape(shape);
    return link.body != ignored && link.isCurrent();
  }

  @Override
  public float hit(int shape, float fraction, float x, float y, float normalX, float normalY) {
    found = true;
    int id = physics.simulation.shapes.collider(shape);
    Collider collider = physics.links.colliders.get(id);
    Hit hit = all != null ? slotFor(all, collider, fraction) : closest;
    if (hit != null) {
      hit.set(physics.links.ofShape(shape), collider, fraction, x, y, normalX, normalY);
    }
    return all != null ? 1 : closest != null ? fraction : -1;
  }

  /** Returns the hit to overwrite, or null if the collider has a nearer one already. */
  private @Nullable Hit slotFor(Hits hits, Collider collider, float fraction) {
    arrays.reach(collider.id);
    int place = places[collider.id];
    if (place < hits.size() && hits.found(place).collider() == collider) {
      return fraction < hits.found(place).fraction() ? hits.found(place) : null;
    }
    places[collider.id] = hits.size();
    return hits.found(hits.size());
  }

  private void place(Collider shape, float angle) {
    float cos = Trig.cos(Finite.check(angle, "angle", QUERY));
    float sin = Trig.sin(angle);
    shape.placement(cos, sin, -sin, cos, placement);
  }

  private static float coordinate(float value) {
    return Checks.coordinate(value, "coordinates", QUERY);
  }
}
