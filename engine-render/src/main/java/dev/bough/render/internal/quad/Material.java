package dev.bough.render.internal.quad;

import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import org.jspecify.annotations.Nullable;

/** All that quads must have in common to share a draw call. */
record Material(Texture texture, Blend blend, @Nullable Shader shader) {}
