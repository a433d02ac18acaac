package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** What the player tries to catch. */
public abstract class Fruit extends Solid {
  /** A system that visits every kind of fruit. */
  public interface Visitor {
    void apply2Fruit(Fruit fruit);
  }

  /** The life of a fruit, in order. It ends either caught or missed. */
  public enum Stage {
    HANGING,
    LOOSE,
    FALLING,
    CAUGHT,
    MISSED
  }

  /** In metres. */
  public static final float RADIUS = 0.28f;

  private Stage stage = Stage.HANGING;
  private int earned;

  /** Returns what a catch is worth before the multiplier. */
  public abstract int points();

  /** Returns the share of its speed that this fruit keeps when it hits a branch. */
  public abstract float bounce();

  public final Stage stage() {
    return stage;
  }

  /** Returns the points that this fruit brought, which are 0 unless it was caught. */
  public final int earned() {
    return earned;
  }

  /** Counts a catch, unless this fruit has landed already. */
  public final void landInBasket(Tally tally) {
    if (stage == Stage.FALLING) {
      earned = tally.countCatch(points());
      stage = Stage.CAUGHT;
      discard();
    }
  }

  /** Counts a miss, unless this fruit has landed already. */
  public final void landOnGround(Tally tally) {
    if (stage == Stage.FALLING) {
      tally.countMiss();
      stage = Stage.MISSED;
      discard();
    }
  }

  final void loosen() {
    stage = Stage.LOOSE;
  }

  final void drop() {
    stage = Stage.FALLING;
    markChanged();
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Fruit(this);
    } else {
      super.accept(system);
    }
  }
}
