package dev.bough.benchmarks.physics;

/** A physics engine, as far as the workloads need one. Bodies are of type B. */
interface Rig<B> {
  /** What the peers' manuals recommend. */
  int VELOCITY_ITERATIONS = 8;

  int POSITION_ITERATIONS = 3;

  B add(Thing thing, float x, float y, float velocityX, float velocityY);

  void remove(B body);

  /** Joins two bodies with a revolute joint. */
  void pin(B a, B b, float x, float y);

  /** Returns the fraction of a ray at its closest hit, or 1. */
  float raycast(float fromX, float fromY, float toX, float toY);

  /** Takes one step, and leaves every moving body's pose where a game would draw it from. */
  void step();

  float x(B body);

  float y(B body);

  float speedSquared(B body);

  boolean isAwake(B body);

  default void close() {}
}
