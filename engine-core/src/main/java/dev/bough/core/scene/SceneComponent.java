package dev.bough.core.scene;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/**
 * A component that knows its node and takes part in walks. It owns a one-method visitor interface,
 * and hands systems that do not implement it to its superclass:
 *
 * <pre>{@code
 * public class Fruit extends Solid {
 *   public interface Visitor { void apply2Fruit(Fruit fruit); }
 *
 *   public void accept(SceneSystem system) {
 *     if (system instanceof Visitor visitor) visitor.apply2Fruit(this);
 *     else super.accept(system);
 *   }
 * }
 * }</pre>
 *
 * <p>Data that only queries need can extend Artemis's {@link Component} instead.
 */
public abstract class SceneComponent extends Component {
  // No reference to a living node: the collector would follow it, and move the nodes in between
  // the components, which passes would then have to skip over.
  private transient @Nullable ComponentType type;
  private transient @Nullable Node lastNode;
  private transient int nodeId = -1;

  /** Calls the system's {@code apply2} method for this type. This last resort does nothing. */
  public void accept(SceneSystem system) {}

  /**
   * Returns the node that this component is on or, once removed, was last on.
   *
   * @throws IllegalStateException if it was never added to one
   */
  public final Node node() {
    if (type != null) {
      return type.nodes.get(nodeId);
    }
    if (lastNode == null) {
      throw new IllegalStateException(
          "This " + Names.of(getClass()) + " is on no node yet. Add it with node.add first.");
    }
    return lastNode;
  }

  /** Returns {@code node().id()} without touching the node, or -1 before it is added. */
  public final int nodeId() {
    return nodeId;
  }

  /** Returns whether this component is on a living node. */
  public final boolean isAttached() {
    return type != null;
  }

  /** Has {@linkplain SceneSystem#changedOnly changed-only} systems visit this component again. */
  protected final void markChanged() {
    if (type != null) {
      type.rows.markChanged(nodeId);
    }
  }

  /**
   * Runs inside {@link Node#add}, before the node holds this component. Throw to refuse, or add
   * what this component needs, such as {@link Node#transform()}.
   */
  protected void attached(Node node) {}

  /** Returns the type and the node, as errors name it. */
  @Override
  public String toString() {
    return Names.of(getClass()) + (wasEverAttached() ? " on " + node() : "");
  }

  final void attachTo(Node node, ComponentType newType) {
    int formerId = nodeId;
    type = newType;
    nodeId = node.id();
    try {
      attached(node);
    } catch (RuntimeException e) {
      type = null;
      nodeId = formerId;
      throw e;
    }
    lastNode = null;
  }

  final void detach(Node node) {
    type = null;
    lastNode = node;
  }

  final boolean wasEverAttached() {
    return type != null || lastNode != null;
  }
}
