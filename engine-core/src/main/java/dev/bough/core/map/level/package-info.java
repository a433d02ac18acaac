/**
 * A map in a scene: a node for each layer and object, tiles that can be changed, and prefabs by
 * class. A RenderSystem draws it and a PhysicsSystem gives it colliders, if the scene has them.
 *
 * <pre>{@code
 * Level level = Level.loader().prefab("Coin", COIN).load(scene, "levels/cave.tmx");
 * level.tiles("ground").set(4, 7, 0);
 * }</pre>
 */
@NullMarked
package dev.bough.core.map.level;

import org.jspecify.annotations.NullMarked;
