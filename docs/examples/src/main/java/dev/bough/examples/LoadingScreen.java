package dev.bough.examples;

import dev.bough.core.asset.AssetScope;
import dev.bough.core.asset.Assets;
import dev.bough.core.audio.Audio;
import dev.bough.core.audio.Sound;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.SceneState;
import dev.bough.core.scene.Scene;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.asset.DeviceAssets;
import dev.bough.render.audio.Speakers;
import dev.bough.render.image.Color;
import dev.bough.render.image.Image;
import dev.bough.render.screen.Window;
import dev.bough.render.text.Font;
import dev.bough.render.text.Label;

/** A bar fills while a level's files load in the background. They are freed when the level ends. */
public final class LoadingScreen {
  private final Window window;
  private final Audio audio;

  private LoadingScreen(Window window, Audio audio) {
    this.window = window;
    this.audio = audio;
  }

  private final class Loading extends SceneState {
    private final AssetScope files;
    private final Sprite bar = Sprite.box(0.1f, 0.4f).pivot(0, 0.5f).tint(Color.rgb(0x4CC35A));

    Loading(Assets assets) {
      super(newScene());
      files = assets.scope();
      files.load(Image.class, "ball.png");
      files.load(Sound.class, "tune.ogg");
      files.load(Font.class, Font.BOLD.file());
      scene().spawn("track").add(Sprite.box(8.2f, 0.6f).tint(Color.BLACK));
      scene().spawn("bar").at(-4, 0).add(bar.layer(1));
    }

    @Override
    public void update(Game game) {
      if (files.update()) {
        game.states().change(new Level(files));
      }
      bar.size(0.1f + 7.9f * files.progress(), 0.4f);
      super.update(game);
    }
  }

  private final class Level extends SceneState {
    private final AssetScope files;

    Level(AssetScope files) {
      super(newScene());
      this.files = files;
      scene().spawn("ball").add(Sprite.of("ball.png").width(2));
      scene().spawn("title").at(0, 2).add(Label.of("Loaded").font(Font.BOLD).size(1));
      audio.playMusic(Sound.music("tune.ogg"), 1);
    }

    @Override
    public void exit(Game game) {
      super.exit(game);
      files.close();
    }
  }

  private Scene newScene() {
    return Scene.builder().frame(new RenderSystem(window)).build();
  }

  public static void main(String[] args) {
    try (Window window = Window.open("Loading", 800, 600);
        Audio audio = Speakers.open();
        Assets assets = DeviceAssets.open(window, audio)) {
      new LoadingScreen(window, audio).run(assets);
    }
  }

  private void run(Assets assets) {
    new Game(window).run(new Loading(assets));
  }
}
