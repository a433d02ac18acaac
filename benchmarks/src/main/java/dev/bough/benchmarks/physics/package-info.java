/**
 * The physics workloads. Each describes its scene once, to a {@code Rig}, which Bough, stock jbox2d
 * and libGDX's native Box2D each implement.
 *
 * <pre>{@code
 * java -jar benchmarks.jar pile pyramids swarm asleep
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
