/**
 * The rules of Fruit Catch, as plain components that know nothing of pictures or physics.
 *
 * <pre>{@code
 * Orchard.plant(scene);
 * scene.fixedSystems().add(new Ripening());
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.model;

import org.jspecify.annotations.NullMarked;
