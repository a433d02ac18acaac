package dev.bough.benchmarks.physics;

/** A body with one shape, of density 1: a ball if it has a radius, or else a box. */
record Thing(
    boolean dynamic, float radius, float width, float height, float friction, float bounce) {
  private static final float FRICTION = 0.5f;

  static Thing ball(float radius) {
    return new Thing(true, radius, 0, 0, FRICTION, 0);
  }

  static Thing box(float width, float height) {
    return new Thing(true, 0, width, height, FRICTION, 0);
  }

  static Thing wall(float width, float height) {
    return new Thing(false, 0, width, height, FRICTION, 0);
  }

  Thing withSurface(float friction, float bounce) {
    return new Thing(dynamic, radius, width, height, friction, bounce);
  }
}
