package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;

/** Something that has a body, or will have one. */
public abstract class Solid extends SceneComponent {
  /** A system that visits every kind of solid. */
  public interface Visitor {
    void apply2Solid(Solid solid);
  }

  private boolean discarded;

  /** Marks this solid to be taken out of the game. */
  public final void discard() {
    discarded = true;
    markChanged();
  }

  public final boolean isDiscarded() {
    return discarded;
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Solid(this);
    } else {
      super.accept(system);
    }
  }
}
