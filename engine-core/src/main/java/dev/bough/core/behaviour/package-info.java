/**
 * Components that act each tick: buffs, timers and state machines. They need no system to be added.
 *
 * <pre>{@code
 * Buffs.of(fighter).apply(new Poisoning());
 * Timers.of(bomb).sendAfter(3, new Explode());
 * }</pre>
 */
@NullMarked
package dev.bough.core.behaviour;

import org.jspecify.annotations.NullMarked;
