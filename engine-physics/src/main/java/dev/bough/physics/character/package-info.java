/**
 * Characters that go where they are steered and are stopped by bodies: {@link
 * dev.bough.physics.character.PlatformerMover} and {@link
 * dev.bough.physics.character.TopDownMover}.
 *
 * <pre>{@code
 * PlatformerMover mover = new PlatformerMover().speed(8).jumpArc(3, 0.4f);
 * scene.spawn("hero").add(Body.kinematic().box(0.7f, 1.2f)).add(mover);
 * mover.run(1);
 * mover.jump();
 * }</pre>
 */
@NullMarked
package dev.bough.physics.character;

import org.jspecify.annotations.NullMarked;
