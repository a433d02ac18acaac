package dev.bough.core.layer;

/**
 * What one {@link Layer} keeps for one model object. It can sync itself each time the layer runs,
 * or on the node's events, through {@link dev.bough.core.event.OnEvent} methods. Adapters are never
 * saved: their layer makes them again.
 */
public interface Adapter {
  /** Runs each time the layer does, with the length of the frame or tick in seconds. */
  default void sync(float seconds) {}

  /** Runs once, when the model object goes or the layer is removed. The model is still readable. */
  default void dispose() {}
}
