package dev.bough.fruitcatch.states;

import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.loop.SceneState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneBuilder;
import dev.bough.core.state.StateHash;
import dev.bough.fruitcatch.model.HighScores;
import dev.bough.render.RenderSystem;
import dev.bough.render.screen.Screen;
import org.jspecify.annotations.Nullable;

/** What lasts from one state to the next. */
public final class Session {
  private final SeededRandom seeds;
  private final @Nullable Screen screen;
  private final HighScores highScores = new HighScores();
  private int score;

  /** Starts a session that draws on a screen, or draws nothing if that is null. */
  public Session(long seed, @Nullable Screen screen) {
    this.seeds = new SeededRandom(seed);
    this.screen = screen;
  }

  /** Returns the score of the round that is being played, or else of the last one. */
  public int score() {
    return score;
  }

  /** Returns a hash of the whole simulation: this session, and the scene of every state. */
  public long hash(Game game) {
    StateHash hash = new StateHash();
    hash.putLong(game.ticks());
    hash.putObject(seeds);
    hash.putObject(highScores);
    hash.putInt(score);
    for (GameState state : game.states().stack()) {
      hash.putString(state.name());
      hash.putLong(((SceneState) state).scene().hash());
    }
    return hash.value();
  }

  void setScore(int score) {
    this.score = score;
  }

  HighScores highScores() {
    return highScores;
  }

  /** Makes the scene of a state, with a seed of its own. */
  Scene newScene() {
    SceneBuilder builder = Scene.builder().seed(seeds.nextLong());
    if (screen != null) {
      builder.frame(new RenderSystem(screen));
    }
    return builder.build();
  }
}
