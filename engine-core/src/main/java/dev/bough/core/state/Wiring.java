package dev.bough.core.state;

/**
 * Marks the lasting parts of a scene, such as systems and queries. A field by which one of them
 * refers to another is no state, as if it were transient.
 */
public interface Wiring {}
