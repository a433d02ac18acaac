/**
 * Sprite sheets as images, sprites and nine-patches.
 *
 * <pre>{@code
 * SpriteSheet art = SpriteSheet.read("art/hero.json");
 * Node hero = scene.spawn("hero").add(art.sprite().pixelsPerMetre(16));
 * Animator.of(hero).play(art.clip("run"));
 * }</pre>
 */
@NullMarked
package dev.bough.render.sheet;

import org.jspecify.annotations.NullMarked;
