/**
 * Frame animation as simulation state: which frame a node is at, with no pictures, so that it runs
 * headless. A sprite with a list of frames shows it.
 *
 * <pre>{@code
 * Clip walk = Clip.range("walk", 0.1f, 0, 5).event(2, new Footstep());
 * Animator.of(hero).play(walk);
 * }</pre>
 */
@NullMarked
package dev.bough.core.animation;

import org.jspecify.annotations.NullMarked;
