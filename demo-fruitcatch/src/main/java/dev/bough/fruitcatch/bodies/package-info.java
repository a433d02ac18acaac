/**
 * The visitors that give the model its bodies and take them away.
 *
 * <pre>{@code
 * Scene.builder().fixed(new Creator(), new PhysicsSystem(0, -Orchard.GRAVITY), new Destroyer());
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.bodies;

import org.jspecify.annotations.NullMarked;
