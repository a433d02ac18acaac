package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.state.Constant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A recipe for a node with its components and children. It is immutable: each method returns a
 * variant, so prefabs can be constants shared by scenes. Its steps run in order, and later ones
 * override earlier ones.
 */
public final class Prefab implements Constant {
  private final String name;
  private final List<Consumer<Node>> steps;

  /** Whether no step shows the node to game code. */
  private final boolean discreet;

  private Prefab(String name, List<Consumer<Node>> steps, boolean discreet) {
    this.name = name;
    this.steps = steps;
    this.discreet = discreet;
  }

  /** Returns a prefab for an empty node with a name. */
  public static Prefab named(String name) {
    return new Prefab(name, List.of(), true);
  }

  /** Returns the name that spawned nodes get. */
  public String name() {
    return name;
  }

  /** Returns a variant with another name. */
  public Prefab renamed(String newName) {
    return new Prefab(newName, steps, discreet);
  }

  /** Returns a variant at a position, in metres from its parent. */
  public Prefab at(float x, float y) {
    return plus(node -> node.at(x, y), discreet);
  }

  /** Returns a variant with a new component for each node, in place of one of the same class. */
  public Prefab with(Supplier<? extends Component> component) {
    return then(node -> node.add(component.get()));
  }

  /** Returns a variant whose nodes get a row in their scene's {@link Columns} of a class. */
  public Prefab with(Class<? extends Columns> columns) {
    return plusPart(scene -> scene.columns(columns));
  }

  /** Returns a variant with a copy of a component, as it is now, for each node. */
  public <T extends SceneComponent & Copyable<T>> Prefab withCopyOf(T component) {
    T model = component.copy(null);
    @SuppressWarnings("unchecked") // The class of a T.
    Class<T> type = (Class<T>) model.getClass();
    return plusPart(scene -> model.copy(scene.spares.take(type)));
  }

  /** Returns a variant that lacks a component. */
  public Prefab without(Class<?> type) {
    return then(node -> node.remove(type));
  }

  /** Returns a variant with one more child. */
  public Prefab child(Prefab child) {
    return plus(node -> child.spawn(node.scene(), node, node.unseen), discreet && child.discreet);
  }

  /** Returns a variant in which a component is changed after it is made. */
  public <T> Prefab override(Class<T> type, Consumer<? super T> change) {
    return override(".", type, change);
  }

  /** Returns a variant in which a component of the descendant at a path is changed. */
  public <T> Prefab override(String path, Class<T> type, Consumer<? super T> change) {
    return then(
        node -> {
          Node target = node.find(path);
          if (target == null) {
            throw new IllegalArgumentException(
                "Cannot override \""
                    + path
                    + "\" in prefab \""
                    + name
                    + "\": there is no such child.");
          }
          change.accept(target.get(type));
        });
  }

  /** Returns a variant that does anything else to each new node. */
  public Prefab then(Consumer<Node> step) {
    return plus(step, false);
  }

  /** Spawns a root node. If a step throws, nothing is left in the scene. */
  public Node spawn(Scene scene) {
    return build(scene.spawn(name));
  }

  /** Spawns a last child. If a step throws, nothing is left in the scene. */
  public Node spawn(Node parent) {
    return build(parent.spawn(name));
  }

  /**
   * Spawns many root nodes. Their rows are the last ones of their columns, in order. If a step
   * throws, the nodes before that one stay.
   *
   * <p>A prefab of columns, positions, {@linkplain #withCopyOf copies} and such children makes no
   * garbage here, nor in {@link Columns#despawn}: the objects of a node that no game code was ever
   * given are used again. Any other costs its objects.
   */
  public void spawn(Scene scene, int count) {
    spawn(scene, null, count);
  }

  /** As {@link #spawn(Scene, int)}, but spawns last children. */
  public void spawn(Node parent, int count) {
    parent.requireAlive("spawn a child of");
    spawn(parent.scene(), parent, count);
  }

  private void spawn(Scene scene, @Nullable Node parent, int count) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot spawn " + count + " of prefab \"" + name + "\".");
    }
    for (int i = 0; i < count; i++) {
      spawn(scene, parent, true);
    }
  }

  private void spawn(Scene scene, @Nullable Node parent, boolean inBulk) {
    if (parent != null) {
      parent.requireAlive("spawn a child of");
    }
    boolean viewOnly = parent != null && parent.isViewOnly();
    build(scene.nodes.spawn(parent, name, viewOnly, inBulk && discreet));
  }

  /** Runs the steps on a node that exists, which keeps its name. */
  public Node applyTo(Node node) {
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).accept(node);
    }
    return node;
  }

  private Prefab plus(Consumer<Node> step, boolean stillDiscreet) {
    return new Prefab(name, Stream.concat(steps.stream(), Stream.of(step)).toList(), stillDiscreet);
  }

  /** Adds a component that game code does not get to see. */
  private Prefab plusPart(Function<Scene, Component> part) {
    return plus(node -> node.scene().components.add(node, part.apply(node.scene())), discreet);
  }

  private Node build(Node node) {
    try {
      return applyTo(node);
    } catch (Throwable e) {
      node.despawn();
      throw e;
    }
  }
}
