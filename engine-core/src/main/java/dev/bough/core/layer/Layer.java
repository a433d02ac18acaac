package dev.bough.core.layer;

import dev.bough.core.internal.ColumnArrays;
import dev.bough.core.internal.Failures;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneException;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.Subscription;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

  private static final Comparator<Entry> WALK_ORDER =
      Comparator.<Entry>comparingLong(entry -> entry.node.order())
          .thenComparing(entry -> entry.model.getClass().getName());

  private static final class Entry {
    final Node node;
    final Object model;
    final Adapter adapter;
    final Subscription link;
    boolean disposed;

    /** The entry for another component of the same node. */
    @Nullable Entry fellow;

    Entry(Node node, Object model, Adapter adapter) {
      this.node = node;
      this.model = model;
      this.adapter = adapter;
      link = node.addAdapter(adapter);
    }
  }

  private final String name;
  private final List<Factory> factories = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private @Nullable Entry[] byNodeId = {};
  private final ColumnArrays arrays = new ColumnArrays(this, Layer.class);
  private int size;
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
    return size;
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
    if (!syncing && entries.size() > 2 * size) {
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
    arrays.resize(0);
    size = 0;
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
    if (!attached || find(node, model) != null || !node.isAlive()) {
      return;
    }
    Factory best = null;
    for (int i = 0; i < factories.size(); i++) {
      Factory factory = factories.get(i);
      if (factory.model.isInstance(model)
          && (best == null || best.model.isAssignableFrom(factory.model))) {
        best = factory;
      }
    }
    if (best != null) {
      Entry entry = new Entry(node, model, best.make.apply(node, model));
      dropDisposed();
      arrays.reach(node.id());
      entry.fellow = byNodeId[node.id()];
      byNodeId[node.id()] = entry;
      size++;
      entries.add(entry);
    }
  }

  private void removed(Node node, Object model) {
    Entry entry = find(node, model);
    if (entry == null) {
      return;
    }
    if (entry.equals(byNodeId[node.id()])) {
      byNodeId[node.id()] = entry.fellow;
    }
    for (Entry other = byNodeId[node.id()]; other != null; other = other.fellow) {
      if (entry.equals(other.fellow)) {
        other.fellow = entry.fellow;
      }
    }
    size--;
    dispose(entry);
  }

  private @Nullable Entry find(Node node, Object model) {
    Entry entry = node.id() < byNodeId.length ? byNodeId[node.id()] : null;
    while (entry != null && (entry.model != model || !entry.node.equals(node))) {
      entry = entry.fellow;
    }
    return entry;
  }

  private static void dispose(Entry entry) {
    if (!entry.disposed) {
      entry.disposed = true;
      entry.link.cancel();
      entry.adapter.dispose();
    }
  }
}
