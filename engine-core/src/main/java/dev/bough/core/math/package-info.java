/**
 * Maths that gives the same bits on every JVM, for simulations that must repeat.
 *
 * <pre>{@code
 * float angle = scene.random().nextFloat(0, Trig.TAU);
 * body.setVelocity(Trig.cos(angle), Trig.sin(angle));
 * }</pre>
 */
@NullMarked
package dev.bough.core.math;

import org.jspecify.annotations.NullMarked;
