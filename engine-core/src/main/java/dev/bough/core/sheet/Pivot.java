package dev.bough.core.sheet;

/** A point of a picture as a sprite takes it: (0, 0) is the bottom left, (1, 1) the top right. */
public record Pivot(float x, float y) {}
