/**
 * The scene tree: nodes, components, systems, queries and the walk.
 *
 * <pre>{@code
 * Scene scene = Scene.builder().fixed(new Spinner(), new TransformSystem()).build();
 * Node sun = scene.spawn("sun").at(2, 3);
 * Node earth = sun.spawn("earth").at(1, 2);
 * scene.tick();
 * }</pre>
 */
@NullMarked
package dev.bough.core.scene;

import org.jspecify.annotations.NullMarked;
