package dev.bough.render;

import dev.bough.core.scene.SceneSystem;

/** Takes removed sprites out of their table. Unlike a lambda, it can promise to keep none. */
final class SpriteRemover extends SceneSystem implements Sprite.Visitor {
  private final SpriteTable sprites;

  SpriteRemover(SpriteTable sprites) {
    this.sprites = sprites;
  }

  @Override
  protected boolean keepsComponents() {
    return false;
  }

  @Override
  public void apply2Sprite(Sprite sprite) {
    sprites.remove(sprite.nodeId());
  }
}
