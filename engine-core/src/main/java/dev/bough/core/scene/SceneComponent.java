package dev.bough.core.scene;

import com.artemis.Component;
import dev.bough.core.internal.Failures;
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
  // The ComponentType while on a living node, afterwards that Node. There is no reference to a
  // living node: the collector would follow it and put nodes between the components in memory.
  private transient @Nullable Object link;
  private transient int nodeId;

  /** Calls the system's {@code apply2} method for this type. This last resort does nothing. */
  public void accept(SceneSystem system) {}

  /**
   * Returns the node that this component is on or, once removed, was last on.
   *
   * @throws IllegalStateException if it was never added to one
   */
  public final Node node() {
    if (link instanceof ComponentType type) {
      return type.nodes.get(nodeId);
    }
    if (link == null) {
      throw new IllegalStateException(
          "This " + Names.of(getClass()) + " is on no node yet. Add it with node.add first.");
    }
    Node last = (Node) link;
    last.unseen = false;
    return last;
  }

  /**
   * Returns {@code node().id()} without touching the node. It means nothing before the component is
   * added.
   */
  public final int nodeId() {
    return nodeId;
  }

  /**
   * Returns {@code node().order()} of a component on a living node, without handing out the node.
   *
   * @hidden
   */
  public final long nodeOrder() {
    return link instanceof ComponentType type ? type.nodes.peek(nodeId).order() : 0;
  }

  /** Returns whether this component is on a living node. */
  public final boolean isAttached() {
    return link instanceof ComponentType;
  }

  /** Returns whether this component is or was on a node, so that {@link #node} has an answer. */
  protected final boolean wasEverAttached() {
    return link != null;
  }

  /** Has {@linkplain SceneSystem#changedOnly changed-only} systems visit this component again. */
  protected final void markChanged() {
    if (link instanceof ComponentType type) {
      type.rows.markChanged(nodeId, type.nodes.activity().isParallel());
    }
  }

  /** Does {@link Scene#requireSerial} while this is on a living node, and otherwise nothing. */
  protected final void requireSerial(String action) {
    if (link instanceof ComponentType type) {
      type.nodes.activity().requireSerial(action);
    }
  }

  /**
   * Runs inside {@link Node#add}, before the node holds this component. Throw to refuse, or add
   * what this component needs, such as {@link Node#transform()}. It also runs when a snapshot or a
   * save brings this component back; what it adds or spawns then is discarded, being there already.
   */
  protected void attached(Node node) {}

  /** Returns the type and the node, as errors name it. */
  @Override
  public String toString() {
    return Names.of(getClass()) + (wasEverAttached() ? " on " + node() : "");
  }

  /** Runs {@link #attached}, whose refusal stands unless there is somewhere to note it. */
  final void attachTo(Node node, ComponentType newType, @Nullable Failures overruled) {
    int formerId = nodeId;
    Object formerLink = link;
    link = newType;
    nodeId = node.id();
    try {
      attached(node);
    } catch (Throwable e) {
      if (overruled == null) {
        link = formerLink;
        nodeId = formerId;
        throw e;
      }
      overruled.add(SceneException.named(Names.of(getClass()) + ", coming back,", node, e));
    }
  }

  /** Returns the scene's record of this class, while this is on a living node. */
  final @Nullable ComponentType type() {
    return link instanceof ComponentType type ? type : null;
  }

  final void detach(@Nullable Node node) {
    link = node;
  }
}
