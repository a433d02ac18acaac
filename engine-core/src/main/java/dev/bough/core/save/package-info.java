/**
 * Saving a whole scene to a file, and loading it.
 *
 * <pre>{@code
 * Saves saves = new Saves().register("health", Health.class);
 * saves.save(scene, Path.of("slot1.save"));
 * }</pre>
 */
@NullMarked
package dev.bough.core.save;

import org.jspecify.annotations.NullMarked;
