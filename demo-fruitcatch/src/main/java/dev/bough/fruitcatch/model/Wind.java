package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** Sways the branches. */
public final class Wind extends SceneSystem implements Branch.Visitor {
  @Override
  public void apply2Branch(Branch branch) {
    branch.sway(Weather.in(scene()).wind(), delta());
  }
}
