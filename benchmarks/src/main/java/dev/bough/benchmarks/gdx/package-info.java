/**
 * The parts of a libGDX and Artemis game that several workloads' peers share.
 *
 * <pre>{@code
 * World world = new World(new WorldConfiguration().setSystem(new PoseSystem()));
 * world.edit(world.create()).add(new Pose(null, 2, 3, 0));
 * world.process();
 * }</pre>
 */
@NullMarked
package dev.bough.benchmarks.gdx;

import org.jspecify.annotations.NullMarked;
