package dev.bough.core.map;

/** A point of a box, as shares of its width from the left and of its height from the top. */
public record Alignment(float x, float y) {}
