package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Timers;
import dev.bough.core.event.OnEvent;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import java.util.ArrayList;
import java.util.List;

/** Holds a count of fruit and drops it. It has no body. */
public final class Tree extends SceneComponent {
  /** A system that visits trees. */
  public interface Visitor {
    void apply2Tree(Tree tree);
  }

  /** The next fruit is due, and another so many seconds later. */
  record Ripe(float interval) {}

  private static final float FIRST_WAIT = 1.8f;

  private final List<Fruit> hanging = new ArrayList<>();

  /** Grows a fruit at a place. Fruit drops in the order in which it grew. */
  public void grow(Fruit fruit, float x, float y) {
    node().spawn("fruit").at(x, y).add(fruit);
    hanging.add(fruit);
  }

  /** Starts to drop a fruit every so many seconds, until none is left. */
  public void dropEvery(float seconds) {
    Timers.of(node()).sendAfter(FIRST_WAIT, new Ripe(seconds));
  }

  /** Returns how much fruit has yet to come loose. */
  public int fruitCount() {
    return hanging.size();
  }

  void stopDropping() {
    Timers.of(node()).cancelAll();
  }

  @OnEvent
  void loosenNext(Ripe ripe) {
    hanging.remove(0).node().send(new Fruit.Loosened());
    if (!hanging.isEmpty()) {
      Timers.of(node()).sendAfter(ripe.interval(), ripe);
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
