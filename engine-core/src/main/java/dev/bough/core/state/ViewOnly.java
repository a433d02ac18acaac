package dev.bough.core.state;

/**
 * Marks a component that only affects how a game looks or sounds, and stays out of its hash. If an
 * added listener, an adapter or a frame system added it, it stays out of snapshots and saves too,
 * because they add it again.
 */
public interface ViewOnly {}
