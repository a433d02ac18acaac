/**
 * Recording a game's input to a file, and playing it back to the same bits.
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.start(game, file, seed)) {
 *   game.run(new Title(seed));
 * }
 *
 * Replay replay = Replay.read(file);
 * replay.playOn(another);
 * another.run(new Title(replay.seed()));
 * }</pre>
 */
@NullMarked
package dev.bough.core.replay;

import org.jspecify.annotations.NullMarked;
