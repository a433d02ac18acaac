/**
 * Sound devices, through OpenAL Soft: the player's speakers, and a loopback that renders to memory.
 *
 * <pre>{@code
 * try (Audio audio = Speakers.open()) {
 *   audio.playMusic(Sound.music("theme.ogg"), 1);
 *   new Game(window).run(new Title(audio));
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.render.audio;

import org.jspecify.annotations.NullMarked;
