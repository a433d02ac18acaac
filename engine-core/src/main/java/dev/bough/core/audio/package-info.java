/**
 * Asking for sounds, with no device or native library. A game plays them on an {@link Audio}:
 * speakers when it runs for a player, and a {@link SilentAudio} in tests.
 *
 * <pre>{@code
 * audio.playMusic(Sound.music("theme.ogg"), 1);
 * audio.play(Sound.of("pop.wav").pitch(1.2f));
 * audio.music().setVolume(0.5f);
 * }</pre>
 */
@NullMarked
package dev.bough.core.audio;

import org.jspecify.annotations.NullMarked;
