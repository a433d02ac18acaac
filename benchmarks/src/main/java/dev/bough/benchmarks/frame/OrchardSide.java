package dev.bough.benchmarks.frame;

import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Side;
import dev.bough.core.math.Trig;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Gives any engine the same scenery, branches and stream of fruit. */
final class OrchardSide implements Side {
  private final SplittableRandom random;
  private final Field field;
  private final Orchard orchard;
  private final float[] spawnHeights;
  private int parts;
  private long spawned;

  OrchardSide(Function<Field, Orchard> engine, Layout layout) {
    random = new SplittableRandom(layout.seed());
    field = Field.of(layout.size());
    orchard = engine.apply(field);
    spawnHeights = new float[field.fruit()];
    for (int i = 0; i < field.trees(); i++) {
      plantTree();
    }
    for (int row = 0; row < field.cells(); row++) {
      for (int column = 0; column < field.cells(); column++) {
        float x = (column + 0.5f) * Field.CELL_WIDTH - field.width() / 2;
        orchard.addBranch(x + around(1.5f), rowY(row + 0.25f), around(0.5f));
      }
    }
  }

  // One limb of each tree sways with its leaves, which makes a tenth of the sprites.
  private void plantTree() {
    int tree = orchard.addTree(around(field.width()), around(field.height() / 2));
    int swaying = random.nextInt(Field.LIMBS_PER_TREE);
    for (int i = 0; i < Field.LIMBS_PER_TREE; i++) {
      int limb = addPart(tree, 2, 1, i == swaying);
      for (int j = 0; j < Field.LEAVES_PER_LIMB; j++) {
        parts = addPart(limb, 1, 0.5f, i == swaying) + 1;
      }
    }
  }

  private int addPart(int parent, float reach, float size, boolean sways) {
    float angle = around(Trig.PI);
    @Nullable Sway sway = sways ? new Sway(angle, random.nextFloat(0.3f, 0.6f)) : null;
    int image = random.nextInt(Art.IMAGES);
    return orchard.addPart(parent, around(reach), around(reach), angle, size, image, sway);
  }

  // The oldest fruit make way for new ones, which start in the gaps between rows of branches.
  @Override
  public void step() {
    for (int i = 0; i < field.fruit() / Field.LIFETIME; i++) {
      int slot = (int) (spawned % field.fruit());
      if (spawned++ >= field.fruit()) {
        orchard.despawnFruit(slot);
      }
      float y = rowY(random.nextInt(field.cells()) + 0.75f) + around(0.5f);
      spawnHeights[slot] = y;
      orchard.spawnFruit(slot, around(field.width() / 2), y, random.nextInt(Art.IMAGES));
    }
    orchard.update();
  }

  private float rowY(float rows) {
    return rows * Field.CELL_HEIGHT - field.height() / 2;
  }

  private float around(float reach) {
    return random.nextFloat(-reach, reach);
  }

  @Override
  public Outcome outcome() {
    float[] positions = new float[2 * parts];
    Vector2f position = new Vector2f();
    for (int part = 0; part < parts; part++) {
      orchard.partPosition(part, position);
      positions[2 * part] = position.x;
      positions[2 * part + 1] = position.y;
    }
    double fall = 0;
    for (int slot = 0; slot < field.fruit(); slot++) {
      fall += spawnHeights[slot] - orchard.fruitY(slot);
    }
    return new Outcome()
        .with("score", orchard.score())
        .with("meanFall", fall / field.fruit())
        .with("buffered", orchard.buffered())
        .with("scenery", positions);
  }

  @Override
  public void close() {
    orchard.close();
  }
}
