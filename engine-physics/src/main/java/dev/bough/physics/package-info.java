/**
 * Rigid bodies: {@link dev.bough.physics.Body} is the component, and {@link
 * dev.bough.physics.PhysicsSystem} moves it, reports contacts and answers queries. Units are
 * metres, kilograms, radians and seconds, with y up.
 *
 * <pre>{@code
 * Scene scene = Scene.builder().fixed(new PhysicsSystem(0, -9.8f)).build();
 * scene.spawn("floor").at(0, -3).add(Body.fixed().box(12, 1));
 * scene.spawn("ball").at(0, 4).add(Body.dynamic().circle(0.5f).bounce(0.7f));
 * scene.tick();
 * }</pre>
 */
@NullMarked
package dev.bough.physics;

import org.jspecify.annotations.NullMarked;
