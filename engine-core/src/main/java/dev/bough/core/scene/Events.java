package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.event.OnEvent;
import dev.bough.core.internal.EventMethods;
import dev.bough.core.internal.Failures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The events of a scene. An event is any object, and handlers of its supertypes get it too.
 *
 * <p>An event sent to a node goes to the {@link OnEvent} methods of its components (early ones
 * first, then oldest first), then to its adapters, then to the scene's listeners in the order in
 * which they subscribed. Once a handler despawns the node, its other components are left out.
 *
 * <p>Sending returns when the event has been delivered. One sent from inside a handler waits until
 * the events before it are, so handlers never interrupt each other. A handler that throws keeps no
 * other from running; the first send then throws a {@link SceneException}.
 */
public final class Events {
  /** How many times in a row an event may be answered with another. */
  private static final int LONGEST_CHAIN = 1_000_000;

  /** How many events may be waiting at once. */
  private static final int MOST_WAITING = 4_000_000;

  private static final class Listener {
    final long number;
    final BiConsumer<@Nullable Node, Object> action;
    boolean cancelled;

    Listener(long number, BiConsumer<@Nullable Node, Object> action) {
      this.number = number;
      this.action = action;
    }
  }

  private final IdentityHashMap<Class<?>, Set<Listener>> bySubscribedType = new IdentityHashMap<>();
  private final IdentityHashMap<Class<?>, Listener[]> byEventClass = new IdentityHashMap<>();
  private final ArrayDeque<Object> waiting = new ArrayDeque<>();
  private final List<Component> receivers = new ArrayList<>();
  private final Failures failures = new Failures();
  private long listeners;
  private boolean delivering;

  private final Scene scene;

  Events(Scene scene) {
    this.scene = scene;
  }

  /** Sends an event to the scene's listeners only. {@link Node#send} sends one to a node. */
  public void send(Object event) {
    if (!scene.isRestoring()) {
      send(null, event);
    }
  }

  /**
   * Listens for events of a type, whether sent to the scene or to a node. To end it with its owner,
   * pass the result to {@link Node#own} or {@link SceneSystem#own}.
   */
  public <E> Subscription on(Class<E> type, Consumer<? super E> listener) {
    return subscribe(type, (node, event) -> listener.accept(type.cast(event)));
  }

  /** Listens for events of a type that are sent to any node. */
  public <E> Subscription onNodes(Class<E> type, BiConsumer<Node, ? super E> listener) {
    return subscribe(
        type,
        (node, event) -> {
          if (node != null) {
            listener.accept(node, type.cast(event));
          }
        });
  }

  void send(@Nullable Node node, Object event) {
    Objects.requireNonNull(event, "event");
    if (delivering) {
      waiting.add(node != null ? node : this);
      waiting.add(event);
      return;
    }
    delivering = true;
    try {
      deliver(node, event);
      deliverWaiting();
    } finally {
      delivering = false;
    }
    failures.rethrow();
  }

  private void deliverWaiting() {
    for (int chain = 0; !waiting.isEmpty(); chain++) {
      if (chain == LONGEST_CHAIN || waiting.size() > 2 * MOST_WAITING) {
        String type = Names.of(waiting.getLast().getClass());
        waiting.clear();
        failures.add(
            new IllegalStateException(
                "Handlers keep answering events with more events, lately "
                    + type
                    + ". Break the cycle."));
      }
      for (int left = waiting.size(); left > 0; left -= 2) {
        deliver(waiting.remove() instanceof Node node ? node : null, waiting.remove());
      }
    }
  }

  private void deliver(@Nullable Node node, Object event) {
    if (node != null) {
      deliverToComponents(node, event);
      for (Object adapter : node.extras == null ? NodeExtras.NO_ADAPTERS : node.extras.adapters) {
        call(adapter, node, event, true);
        call(adapter, node, event, false);
      }
    }
    for (Listener listener : listenersFor(event.getClass())) {
      try {
        if (!listener.cancelled) {
          listener.action.accept(node, event);
        }
      } catch (Throwable e) {
        fail("A listener", node, event, e);
      }
    }
  }

  private void deliverToComponents(Node node, Object event) {
    for (int i = 0; i < node.count; i++) {
      if (EventMethods.has(node.part(i).getClass())) {
        receivers.add(node.part(i));
      }
    }
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < receivers.size() && node.isAlive(); i++) {
        Component component = receivers.get(i);
        if (node.find(component.getClass()) == component) {
          call(component, node, event, pass == 0);
        }
      }
    }
    receivers.clear();
  }

  private void call(Object receiver, Node node, Object event, boolean early) {
    try {
      EventMethods.deliver(receiver, event, early);
    } catch (Throwable e) {
      fail(Names.of(receiver.getClass()), node, event, e);
    }
  }

  private void fail(String receiver, @Nullable Node node, Object event, Throwable failure) {
    String culprit = receiver + ", handling " + Names.of(event.getClass()) + ",";
    failures.add(SceneException.named(culprit, node, failure));
  }

  private Subscription subscribe(Class<?> type, BiConsumer<@Nullable Node, Object> action) {
    Listener listener = new Listener(listeners++, action);
    Set<Listener> fellows = bySubscribedType.computeIfAbsent(type, unused -> new LinkedHashSet<>());
    fellows.add(listener);
    byEventClass.keySet().removeIf(type::isAssignableFrom);
    return () -> {
      listener.cancelled = true;
      fellows.remove(listener);
      byEventClass.keySet().removeIf(type::isAssignableFrom);
    };
  }

  private Listener[] listenersFor(Class<?> event) {
    Listener[] found = byEventClass.get(event);
    if (found == null) {
      found =
          bySubscribedType.entrySet().stream()
              .filter(entry -> entry.getKey().isAssignableFrom(event))
              .flatMap(entry -> entry.getValue().stream())
              .sorted(Comparator.comparingLong(listener -> listener.number))
              .toArray(Listener[]::new);
      byEventClass.put(event, found);
    }
    return found;
  }
}
