package dev.bough.fruitcatch.states;

import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Scene;
import dev.bough.fruitcatch.bodies.Bodies;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Round;
import dev.bough.fruitcatch.model.Wind;
import dev.bough.fruitcatch.profile.Controls;
import dev.bough.fruitcatch.sound.SoundLayer;
import dev.bough.fruitcatch.sound.Sounds;
import dev.bough.render.Camera;

/** A round being played. */
public class Play extends SceneState {
  final Session session;
  private final Round round;

  /** Plays the round that a scene holds. */
  Play(Session session, Scene scene) {
    super(scene);
    this.session = session;
    round = Round.in(scene);
  }

  /** Makes a new round. */
  Play(Session session) {
    this(session, newRound(session));
  }

  /** Returns a scene with a round's systems and layers, ready to be planted or loaded. */
  static Scene emptyScene(Session session, long seed) {
    Scene scene = Scene.builder().seed(seed).build();
    Camera camera = session.show(scene);
    scene.fixedSystems().add(new Steering(camera)).add(new Wind());
    Bodies.install(scene);
    SoundLayer.install(scene, session.audio);
    return scene;
  }

  static Scene newRound(Session session) {
    Scene scene = emptyScene(session, session.nextSeed());
    Orchard.plant(scene);
    Round.begin(scene);
    return scene;
  }

  public final Round round() {
    return round;
  }

  @Override
  public void enter(Game game) {
    session.audio.playMusic(Sounds.PLAY_MUSIC, 0.6f);
  }

  @Override
  public final void update(Game game) {
    Input input = game.input();
    // Escape pauses whatever the controls are, so that a player can always get to the options.
    if (input.justPressed(Controls.PAUSE) || input.justPressed(Key.ESCAPE)) {
      game.states().push(new Pause(session, this));
    } else {
      advance(game);
    }
    session.setScore(round.tally().score());
  }

  /** Spends a tick on the round. */
  void advance(Game game) {
    tickScene(game);
    if (round.isOver()) {
      game.states().push(new GameOver(session, round));
    }
  }

  final void tickScene(Game game) {
    super.update(game);
  }

  /** Returns a new round of the same kind. */
  Play again() {
    return new Play(session);
  }
}
