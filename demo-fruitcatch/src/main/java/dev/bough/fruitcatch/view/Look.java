package dev.bough.fruitcatch.view;

import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;

/** The view-only child that carries a model's sprites, so that they can move without its body. */
final class Look {
  private static final String NAME = "look";

  private Look() {}

  /** Returns the look of a model, which is spawned on first use. */
  static Node of(SceneComponent model) {
    Node look = model.node().child(NAME);
    return look != null ? look : model.node().spawnView(NAME).at(0, 0);
  }
}
