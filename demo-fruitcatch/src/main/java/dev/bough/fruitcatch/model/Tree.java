package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import java.util.ArrayList;
import java.util.List;

/** Holds a count of fruit and drops it, ever faster. It has no body. */
public final class Tree extends SceneComponent {
  /** A system that visits trees. */
  public interface Visitor {
    void apply2Tree(Tree tree);
  }

  private static final float FIRST_WAIT = 2.2f;
  private static final float LONGEST_WAIT = 1.8f;
  private static final float SHORTEST_WAIT = 0.9f;

  /** A fruit comes loose this many seconds before it drops, which warns the player. */
  private static final float WARNING = 0.8f;

  private final List<Fruit> hanging = new ArrayList<>();
  private int crop;
  private float untilDrop = FIRST_WAIT;

  /** Grows a fruit at a place. Fruit drops in the order in which it grew. */
  public void grow(Fruit fruit, float x, float y) {
    node().spawn("fruit").at(x, y).add(fruit);
    hanging.add(fruit);
    crop++;
    markChanged();
  }

  /** Returns how much fruit has not yet dropped. */
  public int fruitCount() {
    return hanging.size();
  }

  void ripen(float seconds) {
    if (hanging.isEmpty()) {
      return;
    }
    untilDrop -= seconds;
    if (untilDrop <= 0) {
      hanging.remove(0).drop();
      untilDrop = SHORTEST_WAIT + (LONGEST_WAIT - SHORTEST_WAIT) * hanging.size() / crop;
      markChanged();
    } else if (untilDrop <= WARNING) {
      hanging.get(0).loosen();
    }
  }

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Tree(this);
    } else {
      super.accept(system);
    }
  }
}
