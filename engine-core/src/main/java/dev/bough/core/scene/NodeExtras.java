package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a node that most nodes do without. */
final class NodeExtras {
  static final Object[] NO_ADAPTERS = {};
  private static final Component[] NO_PARTS = {};

  /** Replaced on each change, so that it can be gone through while adapters come and go. */
  Object[] adapters = NO_ADAPTERS;

  NameIndex.@Nullable Children childrenByName;

  /** The Transform that a restore took away, and that comes back when one is next needed. */
  @Nullable Transform shelved;

  private @Nullable List<Subscription> owned;

  /** The components that a listener or a frame system added, and would add again after a load. */
  private Component[] viewParts = NO_PARTS;

  static NodeExtras of(Node node) {
    if (node.extras == null) {
      node.extras = new NodeExtras();
    }
    return node.extras;
  }

  <T> @Nullable T adapter(Class<T> type) {
    for (Object adapter : adapters) {
      if (type.isInstance(adapter)) {
        return type.cast(adapter);
      }
    }
    return null;
  }

  Subscription addAdapter(Object adapter) {
    adapters = Arrays.copyOf(adapters, adapters.length + 1);
    adapters[adapters.length - 1] = adapter;
    return () -> removeAdapter(adapter);
  }

  private void removeAdapter(Object adapter) {
    adapters =
        adapters.length == 1 && adapters[0] == adapter
            ? NO_ADAPTERS
            : Arrays.stream(adapters).filter(other -> other != adapter).toArray();
  }

  boolean hasViewParts() {
    return viewParts.length > 0;
  }

  boolean isViewPart(Component component) {
    for (Component part : viewParts) {
      if (part == component) {
        return true;
      }
    }
    return false;
  }

  void addViewPart(Component component) {
    viewParts = Arrays.copyOf(viewParts, viewParts.length + 1);
    viewParts[viewParts.length - 1] = component;
  }

  void removeViewPart(Component component) {
    viewParts =
        Arrays.stream(viewParts).filter(part -> part != component).toArray(Component[]::new);
  }

  void own(Subscription subscription) {
    if (owned == null) {
      owned = new ArrayList<>();
    }
    owned.add(subscription);
  }

  void cancelOwned(Failures failures) {
    if (owned != null) {
      owned.forEach(subscription -> failures.run(subscription::cancel));
    }
  }
}
