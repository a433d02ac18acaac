package dev.bough.fruitcatch.bodies;

import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Solid;

/** Takes each discarded solid out of the scene, along with its body and its looks. */
public final class Destroyer extends SceneSystem implements Solid.Visitor {
  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  public void apply2Solid(Solid solid) {
    if (solid.isDiscarded()) {
      solid.node().despawn();
    }
  }
}
