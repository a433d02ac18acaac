package dev.bough.benchmarks.frame;

import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** One engine's version of the game, which scores a point when a fruit first hits a branch. */
interface Orchard {
  float GRAVITY = -9.8f;
  float FRUIT_RADIUS = 0.2f;
  float FRUIT_SPEED = -4;
  float FRICTION = 0.3f;
  float BOUNCE = 0.4f;
  float BRANCH_WIDTH = 3;
  float BRANCH_HEIGHT = 0.3f;
  int BRANCH_IMAGE = 0;

  /** Adds a part of the scenery with no sprite, and returns its number. */
  int addTree(float x, float y);

  /** Adds a square sprite to a part of the scenery, and returns its number. */
  int addPart(
      int parent, float x, float y, float angle, float size, int image, @Nullable Sway sway);

  /** Adds a static body with a sprite. */
  void addBranch(float x, float y, float angle);

  /** Adds a falling body with a sprite. */
  void spawnFruit(int slot, float x, float y, int image);

  void despawnFruit(int slot);

  /** Sways, steps the physics, scores, and draws the scene and the score as far as the buffer. */
  void update();

  int score();

  /** Returns how many sprites the last frame put in the buffer. */
  int buffered();

  /** Returns the height at which a fruit is drawn. */
  float fruitY(int slot);

  Vector2f partPosition(int part, Vector2f out);

  void close();
}
