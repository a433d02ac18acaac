package dev.bough.physics;

import dev.bough.core.scene.Node;

/**
 * Two solid colliders that began or ceased to touch. Which is A is not promised. The object is
 * reused once the listener returns, so keep what it gives rather than the contact itself. In an end
 * event the nodes may be despawned; they can still be compared and read.
 */
public interface Contact {
  Node nodeA();

  Node nodeB();

  Body bodyA();

  Body bodyB();

  Collider colliderA();

  Collider colliderB();

  /** Returns whether a node is one of the two. */
  default boolean involves(Node node) {
    return nodeA().equals(node) || nodeB().equals(node);
  }

  /** Returns the node that is not the one given. */
  default Node other(Node node) {
    if (!involves(node)) {
      throw new IllegalArgumentException(
          node + " is neither " + nodeA() + " nor " + nodeB() + ". Check involves(node) first.");
    }
    return nodeA().equals(node) ? nodeB() : nodeA();
  }

  /** Returns the number of points: 1, or 2 where flat sides meet, or 0 in an end event. */
  int pointCount();

  /** Returns the world x of a point. */
  float pointX(int index);

  /** Returns the world y of a point. */
  float pointY(int index);

  /** Returns the x of the unit normal, which points from A to B. It is 0 in an end event. */
  float normalX();

  /** Returns the y of the unit normal, which points from A to B. It is 0 in an end event. */
  float normalY();

  /** Returns how fast the two were closing in along the normal, in m/s; 0 in an end event. */
  float speed();

  /** Returns the impulse along the normal in the step of impact, in N·s; 0 in an end event. */
  float impulse();
}
