package dev.bough.physics;

import dev.bough.core.scene.Node;

/**
 * A collider that entered or left a sensor. Where two sensors meet, each gets an event. The object
 * is reused once the listener returns. In an exit event the nodes may be despawned; they can still
 * be compared and read.
 */
public interface SensorEvent {
  /** Returns the node that has the sensor. */
  Node sensor();

  /** Returns the node that entered or left. */
  Node visitor();

  Collider sensorCollider();

  Collider visitorCollider();
}
