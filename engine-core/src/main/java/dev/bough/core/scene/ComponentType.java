package dev.bough.core.scene;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.bough.core.internal.EventMethods;
import dev.bough.core.internal.Rows;
import dev.bough.core.state.ViewOnly;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** What one scene keeps for one exact class of component. */
final class ComponentType {
  final Class<? extends Component> javaClass;
  final int index;
  final NodeTable nodes;
  final boolean viewOnly;

  /** The components of this class in walk order. Empty until a system first walks them. */
  final Rows rows = new Rows(1);

  /** The event methods of this class, if it has any. */
  final @Nullable EventMethods handlers;

  /** Components of this class that {@link Spares} has collected. */
  final ArrayDeque<SceneComponent> spares = new ArrayDeque<>(0);

  /** What keeps the rows up, once a system has walked them. */
  @Nullable Selection walked;

  /** The lists whose members can change when a component of this class comes or goes. */
  Selection[] selections = {};

  /** The {@linkplain Selection#bit bits} of those lists. */
  int listBits;

  Lifecycle.Listener[] onAdded = {};
  Lifecycle.Listener[] onRemoved = {};

  /** Set once Artemis code has asked for this class. */
  @Nullable ComponentMapper<?> mapper;

  ComponentType(Class<? extends Component> javaClass, int index, NodeTable nodes) {
    this.nodes = nodes;
    this.javaClass = javaClass;
    this.index = index;
    viewOnly = ViewOnly.class.isAssignableFrom(javaClass);
    EventMethods methods = EventMethods.of(javaClass); // Reports a malformed one where it is added.
    handlers = methods.has(true) || methods.has(false) ? methods : null;
  }
}
