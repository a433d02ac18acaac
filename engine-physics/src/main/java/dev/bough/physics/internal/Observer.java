package dev.bough.physics.internal;

/**
 * Hears what a simulation does. It is called in mid-step, and so must not change the simulation.
 */
public interface Observer {
  /** Two colliders began to touch, or one entered a sensor. */
  void began(Touch touch);

  /** Two colliders that had begun to touch no longer do. */
  void ended(int colliderA, int colliderB, int sensors);

  /** A joint is gone, because it broke or because it lost a body or a joint that it needs. */
  void jointEnded(int joint, boolean broke);

  /** These bodies, and no others, have new poses. */
  void moved(IdSet bodies);
}
