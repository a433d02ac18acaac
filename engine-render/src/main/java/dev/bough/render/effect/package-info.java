/**
 * Changes to how things are drawn: blend modes, and fragment shaders of your own.
 *
 * <pre>{@code
 * Shader flash = Shader.of("flash.frag").set("strength", 0.5f);
 * hero.add(Sprite.of("hero.png").shader(flash).blend(Blend.ADD));
 * }</pre>
 */
@NullMarked
package dev.bough.render.effect;

import org.jspecify.annotations.NullMarked;
