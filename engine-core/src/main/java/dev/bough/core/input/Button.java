package dev.bough.core.input;

/** Anything that is either down or up. */
public sealed interface Button permits Key, MouseButton {}
