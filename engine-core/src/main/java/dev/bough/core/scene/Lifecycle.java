package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** The listeners for components that come and go. */
final class Lifecycle {
  static final class Listener {
    private final Object name;
    private final Predicate<Class<?>> wants;
    private final BiConsumer<Node, Component> action;

    /** Whether it may keep the nodes or components that it is told of. */
    private final boolean keeps;

    private boolean cancelled;

    Listener(
        Object name, Predicate<Class<?>> wants, boolean keeps, BiConsumer<Node, Component> action) {
      this.name = name;
      this.wants = wants;
      this.keeps = keeps;
      this.action = action;
    }
  }

  private final Scene scene;
  private final List<Listener> onAdded = new ArrayList<>();
  private final List<Listener> onRemoved = new ArrayList<>();
  // Types from this index on have not yet been told which listeners want them.
  private int typesSorted;

  /** The newest node when the running listener was called, or 0 if none is running. */
  private long newestAtCall;

  Lifecycle(Scene scene) {
    this.scene = scene;
  }

  static <T> Listener of(String event, Class<T> type, BiConsumer<Node, ? super T> action) {
    return new Listener(
        "An " + event + " listener for " + Names.of(type),
        type::isAssignableFrom,
        true,
        (node, component) -> action.accept(node, type.cast(component)));
  }

  static Listener ofRemovedIds(Class<?> type, IntConsumer action) {
    return new Listener(
        "A removed listener for " + Names.of(type),
        type::isAssignableFrom,
        false,
        (node, component) -> action.accept(node.id()));
  }

  Listener of(SceneSystem visitor) {
    Visits visits = Visits.of(visitor);
    visitor.bind(scene);
    return new Listener(
        visitor,
        visits::includes,
        visitor.keepsComponents(),
        (node, component) -> {
          visitor.bind(scene);
          ((SceneComponent) component).accept(visitor);
        });
  }

  /** Adds a listener, and tells it of the components that the others already know. */
  Subscription onAdded(Listener listener) {
    scene.requireSerial("add a listener");
    List<Runnable> catchingUp = new ArrayList<>();
    Failures failures = new Failures();
    Listener[] alone = {listener};
    if (scene.types.all().stream().anyMatch(type -> listener.wants.test(type.javaClass))) {
      for (Node node : scene.nodes.inOrder(node -> node.announced > 0)) {
        for (int i = 0; i < node.announced; i++) {
          Component component = node.part(i);
          if (listener.wants.test(component.getClass())) {
            catchingUp.add(
                () -> {
                  if (node.isAlive() && node.find(component.getClass()) == component) {
                    tell(alone, node, component, failures);
                  }
                });
          }
        }
      }
    }
    Subscription subscription = subscribe(onAdded, listener);
    catchingUp.forEach(Runnable::run);
    try {
      failures.rethrow();
    } catch (RuntimeException | Error e) {
      subscription.cancel(); // The caller never gets it.
      throw e;
    }
    return subscription;
  }

  /**
   * Returns whether a listener is running, and did not spawn a node itself. One that it did spawn
   * must be saved whole: after a load the listener's second attempt is discarded.
   */
  boolean isDressing(Node node) {
    return !node.isViewOnly() && node.generation() <= newestAtCall;
  }

  Subscription onRemoved(Listener listener) {
    scene.requireSerial("add a listener");
    return subscribe(onRemoved, listener);
  }

  boolean hearsRemovals() {
    return !onRemoved.isEmpty();
  }

  void added(Node node, int part, Failures failures) {
    if (!onAdded.isEmpty()) {
      Component component = node.part(part);
      tell(typeOf(component).onAdded, node, component, failures);
    }
  }

  void removed(Node node, Component component, Failures failures) {
    if (hearsRemovals()) {
      tell(typeOf(component).onRemoved, node, component, failures);
    }
  }

  private Subscription subscribe(List<Listener> listeners, Listener listener) {
    listeners.add(listener);
    typesSorted = 0;
    return () -> {
      listener.cancelled = true;
      listeners.remove(listener);
      typesSorted = 0;
    };
  }

  private ComponentType typeOf(Component component) {
    List<ComponentType> types = scene.types.all();
    for (; typesSorted < types.size(); typesSorted++) {
      ComponentType type = types.get(typesSorted);
      type.onAdded = wanting(onAdded, type);
      type.onRemoved = wanting(onRemoved, type);
    }
    return scene.types.of(component);
  }

  private static Listener[] wanting(List<Listener> listeners, ComponentType type) {
    return listeners.stream().filter(l -> l.wants.test(type.javaClass)).toArray(Listener[]::new);
  }

  private void tell(Listener[] listeners, Node node, Component component, Failures failures) {
    for (Listener listener : listeners) {
      node.unseen &= !listener.keeps;
      long outer = newestAtCall;
      newestAtCall = scene.nodes.lastGeneration();
      try {
        if (!listener.cancelled) {
          listener.action.accept(node, component);
        }
      } catch (Throwable e) {
        failures.add(SceneException.named(listener.name, node, e));
      } finally {
        newestAtCall = outer;
      }
    }
  }
}
