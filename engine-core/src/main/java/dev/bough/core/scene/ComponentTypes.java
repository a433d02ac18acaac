package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.ClassCache;
import dev.bough.core.internal.EventMethods;
import dev.bough.core.internal.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The component classes of a scene, and the dense lists that walks and queries have asked for. */
final class ComponentTypes {
  private final Scene scene;
  private final ClassCache<ComponentType> byClass =
      new ClassCache<>(type -> register(type.asSubclass(Component.class)));
  private final List<ComponentType> all = new ArrayList<>();
  private Selection[] selections = {};
  private final Map<Pattern, Selection> byPattern = new HashMap<>();
  private boolean hasPlainHandlers;

  ComponentTypes(Scene scene) {
    this.scene = scene;
  }

  List<ComponentType> all() {
    return all;
  }

  ComponentType of(Component component) {
    return of(component.getClass());
  }

  ComponentType of(Class<? extends Component> javaClass) {
    return byClass.get(javaClass);
  }

  /** Returns the event methods of a component on a living node, mostly without a search. */
  @Nullable EventMethods handlersOf(Component part) {
    ComponentType type =
        part instanceof SceneComponent own ? own.type() : hasPlainHandlers ? of(part) : null;
    return type == null ? null : type.handlers;
  }

  /** Returns the list of one exact class, which is kept up from now on. */
  Rows rowsToWalk(ComponentType type, SceneSystem system) {
    if (type.walked == null) {
      type.walked = new Selection(Pattern.exactly(type.javaClass), type.rows, selections.length);
      keepUp(type.walked);
    }
    if (system.keepsComponents()) {
      scene.spares.opened(type.walked);
    }
    return type.rows;
  }

  /** Returns the list for a query, which equal queries share. */
  Rows rowsMatching(Pattern pattern) {
    Selection selection = byPattern.get(pattern);
    if (selection == null) {
      selection = new Selection(pattern, new Rows(pattern.columns().size()), selections.length);
      byPattern.put(pattern, selection);
      keepUp(selection);
      if (!pattern.columns().stream().allMatch(Columns.class::isAssignableFrom)) {
        scene.spares.opened(selection);
      }
    }
    return selection.rows;
  }

  void dropFromLists(Node node) {
    for (int bits = node.listBits; bits != 0; bits &= bits - 1) {
      for (int i = Integer.numberOfTrailingZeros(bits); i < selections.length; i += Integer.SIZE) {
        selections[i].rows.drop(node.id());
      }
    }
  }

  /** Has a node join or leave some lists, given by their bits. */
  void offer(Node node, int lists) {
    for (int bits = lists; bits != 0; bits &= bits - 1) {
      for (int i = Integer.numberOfTrailingZeros(bits); i < selections.length; i += Integer.SIZE) {
        selections[i].admit(node);
      }
    }
  }

  void settle() {
    for (int i = 0; i < selections.length; i++) {
      selections[i].rows.settle();
    }
  }

  private ComponentType register(Class<? extends Component> javaClass) {
    ComponentType type = new ComponentType(javaClass, all.size(), scene.nodes);
    hasPlainHandlers |= type.handlers != null && !SceneComponent.class.isAssignableFrom(javaClass);
    all.add(type);
    for (Selection selection : selections) {
      link(type, selection);
    }
    return type;
  }

  private void keepUp(Selection selection) {
    selections = plus(selections, selection);
    scene.syncPoint.listAdded(selection.bit);
    all.forEach(type -> link(type, selection));
    scene.nodes.peekInOrder(selection::matches).forEach(selection::admit);
  }

  private static void link(ComponentType type, Selection selection) {
    if (selection.pattern.mentions(type.javaClass)) {
      type.selections = plus(type.selections, selection);
      type.listBits |= selection.bit;
    }
  }

  private static Selection[] plus(Selection[] some, Selection last) {
    Selection[] all = Arrays.copyOf(some, some.length + 1);
    all[some.length] = last;
    return all;
  }
}
