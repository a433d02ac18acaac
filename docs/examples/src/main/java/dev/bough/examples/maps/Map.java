package dev.bough.examples.maps;

import dev.bough.core.asset.AssetFile;
import dev.bough.core.debug.Lines;
import dev.bough.core.loop.Game;
import dev.bough.core.loop.GameState;
import dev.bough.core.map.TileMap;
import dev.bough.core.map.level.Level;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.physics.PhysicsSystem;
import dev.bough.render.RenderSystem;
import dev.bough.render.draw.DebugLines;
import dev.bough.render.screen.Window;
import java.nio.file.Path;

/** Shows a Tiled map with its colliders, or saves a picture of it. */
public final class Map {
  private static final String USAGE = "Usage: map FILE [--screenshot OUT.png] [--no-objects]";

  private Map() {}

  /** A bad file or argument ends the program with one line that says why. */
  public static void main(String[] args) {
    Path file = null;
    Path screenshot = null;
    boolean objects = true;
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals("--no-objects")) {
        objects = false;
      } else if (args[i].equals("--screenshot") && i + 1 < args.length) {
        screenshot = Path.of(args[++i]);
      } else if (file == null && !args[i].startsWith("--")) {
        file = Path.of(args[i]);
      } else {
        throw new IllegalArgumentException("Cannot use \"" + args[i] + "\" here. " + USAGE);
      }
    }
    if (file == null) {
      throw new IllegalArgumentException("Name a map. " + USAGE);
    }
    TileMap map = Level.loader().read(AssetFile.of(file));
    if (screenshot == null) {
      view(map, objects);
    } else {
      MapPicture.of(map, objects).writePng(screenshot);
    }
  }

  /** Uses the opposite of each usual colour, since green would be lost on grass. */
  private static void drawColliders(PhysicsSystem physics, Lines lines) {
    physics.debugDraw((x1, y1, x2, y2, rgb) -> lines.line(x1, y1, x2, y2, rgb ^ 0xFFFFFF));
  }

  private static void view(TileMap map, boolean objects) {
    String title = map + " (drag to pan, wheel to zoom, C colliders, P parallax)";
    PhysicsSystem physics = new PhysicsSystem(0, 0);
    try (Window window = Window.open(title, 1280, 720);
        Scene scene = Scene.builder().fixed(physics).frame(new RenderSystem(window)).build()) {
      Level level = Level.loader().load(scene, map);
      if (!objects) {
        level.objects().forEach(object -> object.node().despawn());
      }
      Node colliders =
          scene
              .spawn("colliders")
              .add(DebugLines.of(lines -> drawColliders(physics, lines)).layer(Integer.MAX_VALUE));
      scene.fixedSystems().add(new Browsing(level, colliders));
      new Game(window).run(GameState.of(scene));
    }
  }
}
