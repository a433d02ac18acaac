package dev.bough.examples.picture;

import dev.bough.core.behaviour.Behaviour;
import dev.bough.core.input.Key;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.math.SeededRandom;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.render.Camera;
import dev.bough.render.Follow;
import dev.bough.render.RenderSystem;
import dev.bough.render.Sprite;
import dev.bough.render.image.Color;
import dev.bough.render.image.RenderTarget;
import dev.bough.render.screen.Window;

/** Two players, on W, A, S and D and on the arrow keys, each with a camera, and a map of both. */
public final class SplitScreen {
  private static final int MAP_LAYER = 10;

  private SplitScreen() {}

  /** Walks its node with four keys. */
  static final class Walker extends Behaviour {
    private static final float SPEED = 8;

    private final Key up;
    private final Key left;
    private final Key down;
    private final Key right;

    Walker(Key up, Key left, Key down, Key right) {
      this.up = up;
      this.left = left;
      this.down = down;
      this.right = right;
    }

    @Override
    protected void update(float seconds) {
      float step = SPEED * seconds;
      node()
          .transform()
          .translate(step * (held(right) - held(left)), step * (held(up) - held(down)));
    }

    private int held(Key key) {
      return node().scene().input().isDown(key) ? 1 : 0;
    }
  }

  public static void main(String[] args) {
    try (Window window = Window.open("Split screen", 960, 540)) {
      Scene scene = Scene.builder().frame(new RenderSystem(window)).build();
      plantMeadow(scene);
      Node red = scene.spawn("red").at(-17, 9).add(new Walker(Key.W, Key.A, Key.S, Key.D));
      Node blue =
          scene.spawn("blue").at(5, -2).add(new Walker(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT));
      red.add(Sprite.circle(0.6f).tint(Color.rgb(0xE8503A)));
      blue.add(Sprite.circle(0.6f).tint(Color.rgb(0x4A90F0)));
      watch(red, 0);
      watch(blue, 0.502f);
      showMap(scene);
      new Game(window).run(GameState.of(scene));
    }
  }

  private static void watch(Node player, float left) {
    Camera camera = Camera.ofHeight(10).viewport(left, 0, 0.498f, 1).layers(0, 0);
    Follow follow = Follow.of(player).deadZone(2, 2).lag(0.1f).bounds(-20, -12, 20, 12);
    player.scene().spawnView("camera").add(camera).add(follow);
  }

  private static void showMap(Scene scene) {
    RenderTarget map = new RenderTarget(200, 120);
    scene.spawnView("surveyor").add(Camera.fit(40, 24).layers(0, 0).target(map));

    Node overlay = scene.spawnView("overlay").add(Camera.ofHeight(9).layers(MAP_LAYER, MAP_LAYER));
    overlay.spawn().at(0, -3.3f).add(Sprite.roundedBox(3.5f, 2.2f, 0.1f).layer(MAP_LAYER));
    overlay.spawn().at(0, -3.3f).add(Sprite.of(map.image()).height(2).layer(MAP_LAYER));
  }

  private static void plantMeadow(Scene scene) {
    SeededRandom random = scene.random();
    scene.spawn("grass").add(Sprite.box(40, 24).tint(Color.rgb(0x4F8A4C)));
    for (int i = 0; i < 120; i++) {
      Sprite bush = Sprite.circle(random.nextFloat(0.2f, 0.9f)).tint(Color.rgb(0x3A6E40));
      scene.spawn("bush").at(random.nextFloat(-19, 19), random.nextFloat(-11, 11)).add(bush);
    }
  }
}
