package dev.bough.benchmarks.entities;

import com.artemis.utils.IntBag;
import dev.bough.benchmarks.harness.Advance;
import dev.bough.core.scene.Columns;
import dev.bough.core.scene.Prefab;
import dev.bough.core.scene.Scene;
import dev.bough.core.scene.SceneSystem;
import java.util.List;
import org.joml.Vector2f;

/** Bough with a column component and a prefab. A step's spawns and despawns are one batch each. */
final class ColumnMovers implements Movers {
  static final class Motion extends Columns {
    float[] x = {};
    float[] y = {};
    float[] velocityX = {};
    float[] velocityY = {};
  }

  private final Scene scene = Scene.builder().build();
  private final Motion motion = scene.columns(Motion.class);
  private final Prefab mover = Prefab.named("mover").with(Motion.class);
  private final int[] ids;
  private final IntBag going = new IntBag();
  private final IntBag coming = new IntBag();
  private final float[] starts;

  ColumnMovers(int slots, List<Timer> timers) {
    ids = new int[slots];
    starts = new float[4 * slots];
    scene.fixedSystems().add(SceneSystem.of("Movement", unused -> move()));
    BoughClocks.addTo(scene, timers);
  }

  private void move() {
    Advance.by(motion.velocityX, motion.x, motion.size());
    Advance.by(motion.velocityY, motion.y, motion.size());
  }

  @Override
  public void spawn(int slot, float x, float y, float velocityX, float velocityY) {
    int at = 4 * coming.size();
    starts[at] = x;
    starts[at + 1] = y;
    starts[at + 2] = velocityX;
    starts[at + 3] = velocityY;
    coming.add(slot);
  }

  @Override
  public void despawn(int slot) {
    going.add(slot);
  }

  @Override
  public void flush() {
    for (int i = 0; i < going.size(); i++) {
      motion.despawn(motion.findRow(ids[going.get(i)]));
    }
    int first = motion.size();
    mover.spawn(scene, coming.size());
    for (int i = 0; i < coming.size(); i++) {
      ids[coming.get(i)] = motion.nodeId(first + i);
      motion.x[first + i] = starts[4 * i];
      motion.y[first + i] = starts[4 * i + 1];
      motion.velocityX[first + i] = starts[4 * i + 2];
      motion.velocityY[first + i] = starts[4 * i + 3];
    }
    going.setSize(0);
    coming.setSize(0);
  }

  @Override
  public void update() {
    flush();
    scene.tick();
  }

  @Override
  public Vector2f position(int slot, Vector2f out) {
    int row = motion.findRow(ids[slot]);
    return out.set(motion.x[row], motion.y[row]);
  }

  @Override
  public int count() {
    return motion.size();
  }
}
