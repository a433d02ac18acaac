package dev.bough.benchmarks.sprites;

import org.joml.Vector3f;

/** One engine's numbered sprites, drawn in the order of their numbers. */
interface Swarm {
  void add(int sprite, int image, float x, float y, float angle, Motion motion);

  /** Moves every sprite and draws the frame. */
  void update();

  /** Returns a sprite's x, y and angle. */
  Vector3f pose(int sprite, Vector3f out);

  /** Returns how many sprites the last frame put in the buffer, where draw calls are stubbed. */
  int buffered();

  default void close() {}
}
