/**
 * The step behind {@code PhysicsSystem}; not for use by games. Bodies, shapes, contacts and joints
 * are rows of primitive tables, named by int ids, and all input has been checked already.
 *
 * <pre>{@code
 * Simulation simulation = new Simulation(observer);
 * int ball = simulation.bodyEdits.add(Bodies.DYNAMIC, 0, 4, 0);
 * simulation.step(1 / 60f);
 * }</pre>
 */
@NullMarked
package dev.bough.physics.internal;

import org.jspecify.annotations.NullMarked;
