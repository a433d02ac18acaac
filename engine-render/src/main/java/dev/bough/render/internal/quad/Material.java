package dev.bough.render.internal.quad;

/** All that quads must have in common to share a draw call. */
public record Material(Texture texture) {}
