/**
 * The rules of Fruit Catch, as plain components that know nothing of pictures, sounds or physics.
 * They tell what happens through events.
 *
 * <pre>{@code
 * Orchard.plant(scene);
 * Round.begin(scene);
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.model;

import org.jspecify.annotations.NullMarked;
