package dev.bough.core.state;

/**
 * Marks a type whose objects never change as the game runs, such as an image or a prefab. A
 * snapshot keeps a reference to one and does not look inside.
 */
public interface Constant {}
