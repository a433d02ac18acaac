/**
 * Scores and settings that outlast the program, as versioned JSON files in the player's data
 * folder.
 *
 * <pre>{@code
 * record Settings(float volume, boolean fullScreen) {}
 *
 * Storage storage = Storage.forGame("Fruit Catch");
 * Document<Settings> file = storage.document("settings", Settings.class, () -> new Settings(1, false));
 * Settings settings = file.load();
 * file.save(new Settings(0.5f, settings.fullScreen()));
 * }</pre>
 */
@NullMarked
package dev.bough.core.storage;

import org.jspecify.annotations.NullMarked;
