package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Buff;
import dev.bough.core.scene.SceneSystem;

/** A fruit that gives the basket a buff, for better or worse. */
public final class SpecialFruit extends Fruit {
  /** A system that visits special fruit. */
  public interface Visitor {
    void apply2SpecialFruit(SpecialFruit fruit);
  }

  /** The kinds, each with a buff of its own. */
  public enum Kind {
    PEAR,
    PLUM,
    ROTTEN
  }

  private static final int POINTS = 15;

  private final Kind kind;

  public SpecialFruit(Kind kind) {
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public int points() {
    return kind == Kind.ROTTEN ? 0 : POINTS;
  }

  @Override
  public float bounce() {
    return 0.2f;
  }

  @Override
  public Buff buff() {
    return switch (kind) {
      case PEAR -> new WideBasket();
      case PLUM -> new SlowFall();
      case ROTTEN -> new Poison();
    };
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2SpecialFruit(this);
    } else {
      super.accept(system);
    }
  }
}
