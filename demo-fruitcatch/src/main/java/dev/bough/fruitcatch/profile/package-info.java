/**
 * What belongs to the player and lasts between runs: controls, volumes and high scores. The
 * simulation depends on none of it.
 *
 * <pre>{@code
 * Profile profile = new Profile(Storage.forGame("Fruit Catch"), audio, bindings, Runnable::run);
 * profile.applySettings();
 * }</pre>
 */
@NullMarked
package dev.bough.fruitcatch.profile;

import org.jspecify.annotations.NullMarked;
