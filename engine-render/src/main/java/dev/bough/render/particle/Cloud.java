package dev.bough.render.particle;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.math.Trig;

/**
 * The particles of one emitter, oldest first, with an array for each quantity so that the JIT
 * vectorises the loops over them. The dead keep their places until they are an eighth of all, which
 * makes closing the gaps cheap, and the living keep their order, so overlaps never flicker.
 *
 * <p>Gravity and drag are integrated exactly: a path is the same at any frame rate.
 */
final class Cloud {
  private static final int SPARSEST = 8;

  /** The places in use, by the living and the dead. */
  int used;

  int alive;
  float[] x = {};
  float[] y = {};

  /** The share of its life that each has lived: 1 or more once it is dead. */
  float[] age = {};

  /** The rotation at birth. Drawing adds the turning since, so spin costs no pass here. */
  float[] rotation = {};

  /** The radians turned over a whole life. */
  float[] turning = {};

  float[] scale = {};

  private float[] speedX = {};
  private float[] speedY = {};
  private float[] ageing = {};
  private int[] survivors = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Cloud.class);

  // Over a time, a speed v moves a particle v * glide and becomes v * (1 - drag * glide), and an
  // acceleration g moves it g * fall and adds g * glide.
  private float glide;
  private float fall;

  /**
   * Adds a particle that was born some seconds ago.
   *
   * @param space the matrix from the emitter's space to the particles'
   */
  void spawn(
      Particles kind, float[] space, float atX, float atY, float secondsAgo, SeededRandom random) {
    float life = kind.life.at(random.nextFloat());
    if (secondsAgo >= life) {
      return;
    }
    arrays.reach(used);
    float offX = kind.areaWidth * (random.nextFloat() - 0.5f);
    float offY = kind.areaHeight * (random.nextFloat() - 0.5f);
    float direction = kind.direction.at(random.nextFloat());
    float speed = kind.speed.at(random.nextFloat());
    float along = speed * Trig.cos(direction);
    float across = speed * Trig.sin(direction);
    float startX = space[0] * along + space[2] * across;
    float startY = space[1] * along + space[3] * across;
    solve(kind.drag, secondsAgo);
    int i = used++;
    x[i] = atX + space[0] * offX + space[2] * offY + startX * glide + kind.gravityX * fall;
    y[i] = atY + space[1] * offX + space[3] * offY + startY * glide + kind.gravityY * fall;
    speedX[i] = startX * (1 - kind.drag * glide) + kind.gravityX * glide;
    speedY[i] = startY * (1 - kind.drag * glide) + kind.gravityY * glide;
    ageing[i] = 1 / life;
    age[i] = secondsAgo / life;
    rotation[i] = kind.rotation.at(random.nextFloat());
    turning[i] = kind.spin.at(random.nextFloat()) * life;
    float area = Math.abs(space[0] * space[3] - space[1] * space[2]);
    scale[i] = kind.scale.at(random.nextFloat()) * (float) Math.sqrt(area);
    alive++;
  }

  void advance(Particles kind, float seconds) {
    solve(kind.drag, seconds);
    move(x, speedX, kind.gravityX, kind.drag);
    move(y, speedY, kind.gravityY, kind.drag);
    alive = growOlder(seconds);
    if (used - alive > used / SPARSEST) {
      closeGaps();
    }
  }

  void clear() {
    used = 0;
    alive = 0;
  }

  /** Returns 1 for an age below 1, else 0, with no branch to mispredict. */
  static int livingAt(float age) {
    return Float.floatToRawIntBits(age - 1) >>> 31;
  }

  private void solve(float drag, double seconds) {
    double decay = drag * seconds;
    // The first terms of the series, where the closed form would lose its digits.
    double curve =
        decay < 0.01 ? 0.5 - decay / 6 : (decay - 1 + Math.exp(-decay)) / (decay * decay);
    glide = (float) (seconds * (1 - decay * curve));
    fall = (float) (seconds * seconds * curve);
  }

  private void move(float[] place, float[] speed, float gravity, float drag) {
    float glide = this.glide;
    float drop = gravity * fall;
    float kept = 1 - drag * glide;
    float gain = gravity * glide;
    for (int i = 0, count = used; i < count; i++) {
      place[i] += speed[i] * glide + drop;
      speed[i] = speed[i] * kept + gain;
    }
  }

  private int growOlder(float seconds) {
    float[] age = this.age;
    float[] ageing = this.ageing;
    int count = used;
    for (int i = 0; i < count; i++) {
      age[i] += ageing[i] * seconds;
    }
    int living = 0;
    for (int i = 0; i < count; i++) {
      living += livingAt(age[i]);
    }
    return living;
  }

  private void closeGaps() {
    int kept = 0;
    for (int i = 0; i < used; i++) {
      survivors[kept] = i;
      kept += livingAt(age[i]);
    }
    used = kept;
    gather(x);
    gather(y);
    gather(speedX);
    gather(speedY);
    gather(age);
    gather(ageing);
    gather(rotation);
    gather(turning);
    gather(scale);
  }

  private void gather(float[] values) {
    int[] survivors = this.survivors;
    for (int i = 0, count = used; i < count; i++) {
      values[i] = values[survivors[i]];
    }
  }
}
