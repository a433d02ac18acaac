package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Buff;
import dev.bough.core.behaviour.Timers;
import dev.bough.core.event.OnEvent;
import dev.bough.core.scene.SceneSystem;
import org.jspecify.annotations.Nullable;

/** What falls from the tree. */
public abstract class Fruit extends Solid {
  /** A system that visits every kind of fruit. */
  public interface Visitor {
    void apply2Fruit(Fruit fruit);
  }

  /** The life of a fruit, in order. */
  public enum Stage {
    HANGING,
    LOOSE,
    FALLING,
    LANDED
  }

  /** Sent to a fruit that is about to drop. */
  public record Loosened() {}

  /** Sent to a fruit as it lets go of the tree. */
  public record Dropped() {}

  /** Sent to a fruit that hits a branch. */
  public record Bounced() {}

  /** Sent to a fruit that hits the ground. */
  public record Missed() {}

  /** In metres. */
  public static final float RADIUS = 0.28f;

  /** A fruit comes loose this many seconds before it drops, which warns the player. */
  private static final float WARNING = 0.7f;

  private Stage stage = Stage.HANGING;

  /** Returns what a catch is worth before the multiplier. */
  public abstract int points();

  /** Returns the share of its speed that this fruit keeps when it hits a branch. */
  public abstract float bounce();

  /** Returns a new buff for the basket that catches this fruit, if it gives one. */
  public @Nullable Buff buff() {
    return null;
  }

  /** Returns whether the player should catch this fruit, and not dodge it. */
  public final boolean isWholesome() {
    return points() > 0;
  }

  public final Stage stage() {
    return stage;
  }

  /** Counts a catch, unless this fruit has landed already. */
  public final void landIn(Basket basket) {
    if (land()) {
      basket.receive(this, Round.in(node().scene()).countCatch(this));
    }
  }

  /** Counts a miss, unless this fruit has landed already. */
  public final void landOnGround() {
    if (land()) {
      node().send(new Missed());
      Round.in(node().scene()).countMiss(this);
    }
  }

  @OnEvent
  final void loosen(Loosened event) {
    stage = Stage.LOOSE;
    Timers.of(node()).sendAfter(WARNING, new Dropped());
  }

  @OnEvent
  final void drop(Dropped event) {
    stage = Stage.FALLING;
    markChanged();
  }

  private boolean land() {
    if (stage != Stage.FALLING) {
      return false;
    }
    stage = Stage.LANDED;
    discard();
    return true;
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
