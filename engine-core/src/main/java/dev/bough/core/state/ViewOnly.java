package dev.bough.core.state;

/** Marks a component that only affects how a game looks or sounds, and stays out of its hash. */
public interface ViewOnly {}
