package dev.bough.benchmarks.state;

import dev.bough.benchmarks.harness.Layout;
import dev.bough.core.save.Saves;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.scene.SceneSystem;
import dev.bough.core.scene.TransformSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A scene of walkers in herds of 100, and a file for it. Each walker refers to the one before. */
final class Herds extends Ticking {
  private static final int HERD = 100;

  private final Saves saves = new Saves().register("walker", Walker.class);
  private final Path file;

  Herds(Scene scene) {
    super(scene, 1);
    try {
      file = Files.createTempFile("herds", ".save");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Scene empty() {
    return Scene.builder().fixed(new Walking(), new TransformSystem()).build();
  }

  static Scene full(Layout layout) {
    Scene scene = empty();
    Random random = layout.random();
    for (int left = layout.size(); left > 0; left -= HERD) {
      Node herd = scene.spawn("herd");
      Node ahead = herd;
      for (int i = 1; i < Math.min(left, HERD); i++) {
        Walker walker = new Walker();
        walker.speed = random.nextFloat();
        walker.ahead = ahead;
        ahead = herd.spawn("walker").at(random.nextFloat(1000), random.nextFloat(1000)).add(walker);
      }
    }
    scene.tick();
    return scene;
  }

  void save() {
    saves.save(scene, file);
  }

  void loadInto(Scene target) {
    saves.load(target, file);
  }

  @Override
  public void close() {
    super.close();
    try {
      Files.delete(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static final class Walker extends SceneComponent {
    float speed;
    int steps;
    @Nullable Node ahead;
  }

  private static final class Walking extends SceneSystem {
    @Override
    protected void update() {
      scene()
          .query(Walker.class)
          .forEach(
              walker -> {
                walker.steps++;
                walker.node().transform().translate(walker.speed * delta(), 0);
              });
    }
  }
}
