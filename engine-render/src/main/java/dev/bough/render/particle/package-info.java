/**
 * Sparks, smoke and other small things that are only there to be seen.
 *
 * <pre>{@code
 * Particles sparks = Particles.circles().speed(2, 5).gravity(0, -9).size(0.2f, 0);
 * torch.add(Emitter.of(sparks).rate(40).blend(Blend.ADD));
 * }</pre>
 */
@NullMarked
package dev.bough.render.particle;

import org.jspecify.annotations.NullMarked;
