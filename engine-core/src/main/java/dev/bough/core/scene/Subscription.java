package dev.bough.core.scene;

/** Something that goes on until it is cancelled, such as a listener. */
@FunctionalInterface
public interface Subscription {
  /** Ends it at once. Cancelling again does nothing. */
  void cancel();
}
