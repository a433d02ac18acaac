package dev.bough.core.behaviour;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import java.util.function.Supplier;

/** A component that acts once a tick, from the tick after it is added. */
public abstract class Behaviour extends SceneComponent {
  /** A system that visits behaviours. */
  public interface Visitor {
    void apply2Behaviour(Behaviour behaviour);
  }

  /** Runs once a tick, with the tick's length in seconds. */
  protected abstract void update(float seconds);

  @Override
  public void accept(SceneSystem system) {
    if (system instanceof Visitor visitor) {
      visitor.apply2Behaviour(this);
    } else {
      super.accept(system);
    }
  }

  /** Gives the scene a {@link BehaviourSystem} if it has none. Overrides must call this. */
  @Override
  protected void attached(Node node) {
    if (node.scene().findSystem(BehaviourSystem.class) == null) {
      node.scene().fixedSystems().addFirst(new BehaviourSystem());
    }
  }

  /** Returns a node's behaviour of a type, which is added if there is none. */
  protected static <T extends Behaviour> T on(Node node, Class<T> type, Supplier<T> factory) {
    T behaviour = node.find(type);
    if (behaviour == null || !node.isAlive()) {
      behaviour = factory.get();
      node.add(behaviour);
    }
    return behaviour;
  }
}
