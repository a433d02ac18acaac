package dev.bough.fruitcatch.states;

import dev.bough.core.audio.Audio;
import dev.bough.core.loop.Fade;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Scene;
import dev.bough.core.state.StateHash;
import dev.bough.core.storage.Storage;
import dev.bough.fruitcatch.profile.Profile;
import dev.bough.fruitcatch.view.Palette;
import dev.bough.fruitcatch.view.ViewLayer;
import dev.bough.render.Camera;
import dev.bough.render.screen.Screen;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Executor;

/** What lasts from one state to the next. */
public final class Session {
  /** It only fades in, so no change of state is ever half made when the game is saved. */
  static final Fade FADE = new Fade(0, 0.4f, Palette.NIGHT.rgba() >>> 8);

  final Game game;
  final Audio audio;
  final Profile profile;
  private SeededRandom seeds;
  private long ticksBeforeLoading;
  private int score;

  /** Prepares a game for its first state, with the settings that a storage holds. */
  public Session(Game game, long seed, Audio audio, Storage storage) {
    this(game, seed, audio, storage, Runnable::run);
    profile.applySettings();
  }

  /**
   * The same, with the settings taking effect on the first tick after an executor has read them.
   */
  public Session(Game game, long seed, Audio audio, Storage storage, Executor reader) {
    this.game = game;
    this.audio = audio;
    seeds = new SeededRandom(seed);
    profile = new Profile(storage, audio, game.bindings(), reader);
    game.beforeTick(profile::applySettingsIfRead);
  }

  /**
   * Returns a line with the ticks played, the score of the latest round, and a hash of the whole
   * simulation. What the player has stored is no part of that.
   */
  public String summary() {
    StateHash hash = new StateHash();
    hash.putLong(ticks());
    hash.putObject(seeds);
    hash.putInt(score);
    hash.putLong(game.hash());
    return "ticks="
        + ticks()
        + " score="
        + score
        + " hash="
        + HexFormat.of().toHexDigits(hash.value());
  }

  /** Writes the whole game to a file, between two ticks. */
  public void save(Path file) {
    new SavedGame(ticks(), seeds, score, SavedGame.statesOf(game)).write(file);
  }

  /** Starts the game where a file has it, in place of {@link Game#start}. */
  public void load(Path file) {
    SavedGame saved = SavedGame.read(file);
    List<GameState> states = saved.reopen(this, file.toString());
    ticksBeforeLoading = saved.ticks();
    seeds = saved.seeds();
    score = saved.score();
    game.start(states.get(0));
    states.stream().skip(1).forEach(game.states()::push);
  }

  long nextSeed() {
    return seeds.nextLong();
  }

  void setScore(int score) {
    this.score = score;
  }

  /** Gives a scene the view layer, if there is a screen to draw on, and returns its camera. */
  Camera show(Scene scene) {
    Camera camera = ViewLayer.newCamera(scene);
    if (game.host() instanceof Screen screen) {
      ViewLayer.install(scene, camera, screen);
    }
    return camera;
  }

  private long ticks() {
    return ticksBeforeLoading + game.ticks();
  }
}
