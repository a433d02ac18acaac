/**
 * How Fruit Catch sounds: a layer of adapters that listen to the model's events.
 *
 * <pre>{@code
 * SoundLayer.install(scene, audio);
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.sound;

import org.jspecify.annotations.NullMarked;
