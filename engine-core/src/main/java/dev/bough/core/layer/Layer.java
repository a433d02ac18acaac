package dev.bough.core.layer;

import dev.bough.core.internal.Failures;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneException;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Subscription;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A system that gives model components {@link Adapter}s: a view, their sounds or an AI. An adapter
 * is made at the sync point after its component appears, or when the layer is added for those that
 * exist. Add the layer to the frame systems, or to the fixed ones if its adapters steer the model.
 * Adapters sync in {@linkplain Node#order walk order}.
 */
public final class Layer extends SceneSystem {
  private record Factory(Class<?> model, BiFunction<Node, Object, Adapter> make) {}

  /** One plain component, or one table of columns, can be on many nodes. */
  private record Key(Node node, Object model) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && key.node.equals(node) && key.model == model;
    }

    @Override
    public int hashCode() {
      return node.hashCode();
    }
  }

  private static final Comparator<Entry> WALK_ORDER =
      Comparator.<Entry>comparingLong(entry -> entry.node.order())
          .thenComparing(entry -> entry.modelClass);

  private static final class Entry {
    final Node node;
    final String modelClass;
    final Adapter adapter;
    final Subscription link;
    boolean disposed;

    Entry(Node node, Object model, Adapter adapter) {
      this.node = node;
      modelClass = model.getClass().getName();
      this.adapter = adapter;
      link = node.addAdapter(adapter);
    }
  }

  private final String name;
  private final List<Factory> factories = new ArrayList<>();
  private final Map<Key, Entry> byModel = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();
  private boolean attached;
  private boolean syncing;

  /** Makes an empty layer with a name for errors, such as "view". */
  public Layer(String name) {
    this.name = name;
  }

  /**
   * Has components of a class, its subclasses or an interface get an adapter. A component gets one
   * from each layer, from the factory for its most specific type.
   */
  public <T> Layer adapt(Class<T> model, Function<? super T, ? extends Adapter> factory) {
    return adaptWithNode(model, (node, component) -> factory.apply(component));
  }

  /** As {@link #adapt}, for plain components, which do not know their node. */
  public <T> Layer adaptWithNode(
      Class<T> model, BiFunction<Node, ? super T, ? extends Adapter> factory) {
    if (factories.stream().anyMatch(other -> other.model == model)) {
      throw new IllegalArgumentException(
          this
              + " adapts "
              + model.getSimpleName()
              + " already. Use a second layer for a second adapter.");
    }
    Factory added =
        new Factory(model, (node, component) -> factory.apply(node, model.cast(component)));
    factories.add(added);
    if (attached) {
      listen(added);
    }
    return this;
  }

  /** Returns the number of adapters that exist. */
  public int size() {
    return byModel.size();
  }

  @Override
  protected void attach() {
    attached = true;
    try {
      factories.forEach(this::listen);
    } catch (RuntimeException | Error e) {
      new Failures().run(this::detach);
      throw e;
    }
  }

  @Override
  protected void update() {
    dropDisposed();
    if (!isInOrder()) {
      entries.sort(WALK_ORDER);
    }
    syncing = true;
    try {
      syncAdapters();
    } finally {
      syncing = false;
    }
  }

  /** The order in which adapters were made would not survive a restore or a load. */
  private boolean isInOrder() {
    Entry before = null;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (!entry.disposed) {
        if (before != null
            && before.node.order() >= entry.node.order()
            && WALK_ORDER.compare(before, entry) > 0) {
          return false;
        }
        before = entry;
      }
    }
    return true;
  }

  private void dropDisposed() {
    if (!syncing && entries.size() > 2 * byModel.size()) {
      entries.removeIf(old -> old.disposed);
    }
  }

  private void syncAdapters() {
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      try {
        if (!entry.disposed && entry.node.isAlive()) {
          entry.adapter.sync(delta());
        }
      } catch (RuntimeException e) {
        throw SceneException.wrap(
            entry.adapter.getClass().getSimpleName() + " in " + this, entry.node, e);
      }
    }
  }

  @Override
  protected void detach() {
    attached = false;
    Failures failures = new Failures();
    entries.forEach(entry -> failures.run(() -> dispose(entry)));
    entries.clear();
    byModel.clear();
    failures.rethrow();
  }

  @Override
  public String toString() {
    return "Layer \"" + name + "\"";
  }

  private void listen(Factory factory) {
    own(scene().onRemoved(factory.model, this::removed));
    own(scene().onAdded(factory.model, this::added));
  }

  private void added(Node node, Object model) {
    Key key = new Key(node, model);
    if (!attached || byModel.containsKey(key) || !node.isAlive()) {
      return;
    }
    Factory best = null;
    for (Factory factory : factories) {
      if (factory.model.isInstance(model)
          && (best == null || best.model.isAssignableFrom(factory.model))) {
        best = factory;
      }
    }
    if (best != null) {
      Entry entry = new Entry(node, model, best.make.apply(node, model));
      dropDisposed();
      byModel.put(key, entry);
      entries.add(entry);
    }
  }

  private void removed(Node node, Object model) {
    Entry entry = byModel.remove(new Key(node, model));
    if (entry != null) {
      dispose(entry);
    }
  }

  private static void dispose(Entry entry) {
    if (!entry.disposed) {
      entry.disposed = true;
      entry.link.cancel();
      entry.adapter.dispose();
    }
  }
}
