/**
 * The systems that give the model its bodies, move them and take them away.
 *
 * <pre>{@code
 * Bodies.install(scene);
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.bodies;

import org.jspecify.annotations.NullMarked;
