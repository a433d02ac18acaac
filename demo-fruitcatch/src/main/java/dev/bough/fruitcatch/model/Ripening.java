package dev.bough.fruitcatch.model;

import dev.bough.core.scene.SceneSystem;

/** Lets time pass for every tree. */
public final class Ripening extends SceneSystem implements Tree.Visitor {
  @Override
  public void apply2Tree(Tree tree) {
    tree.ripen(delta());
  }
}
