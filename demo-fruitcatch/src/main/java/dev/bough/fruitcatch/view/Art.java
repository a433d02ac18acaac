package dev.bough.fruitcatch.view;

import dev.bough.render.Sprite;
import dev.bough.render.image.Image;

/** The pictures, each with its width in metres and its usual layer. */
public enum Art {
  BACKDROP("backdrop.jpg", 16.4f, Depth.SKY),
  CLOUD("cloud.png", 2.8f, Depth.SKY),
  TRUNK("trunk.png", 8, Depth.TRUNK),
  SHADOW("shadow.png", 0.64f, Depth.BRANCHES),
  SPLASH("splash.png", 1.1f, Depth.BRANCHES),
  BRANCH("branch.png", 2.9f, Depth.BRANCHES),
  LEAF("leaf.png", 0.48f, Depth.BRANCHES),
  CROWN("crown.png", 16, Depth.CROWN),
  BASKET_BACK("basket-back.png", 2.2f, Depth.BASKET_BACK),
  APPLE("apple.png", 0.88f, Depth.FRUIT),
  ORANGE("orange.png", 0.88f, Depth.FRUIT),
  PEAR("pear.png", 0.88f, Depth.FRUIT),
  PLUM("plum.png", 0.88f, Depth.FRUIT),
  ROTTEN("rotten.png", 0.88f, Depth.FRUIT),
  BASKET_FRONT("basket-front.png", 2.2f, Depth.BASKET_FRONT),
  GRASS("grass.png", 16.4f, Depth.GRASS),
  STAR("star.png", 1.2f, Depth.EFFECTS),
  HEART("heart.png", 0.44f, Depth.SIGNS),
  PLAQUE("plaque.png", 2.2f, Depth.SIGNS);

  private final String path;
  private final float width;
  private final int layer;

  Art(String file, float width, int layer) {
    this.path = "fruitcatch/" + file;
    this.width = width;
    this.layer = layer;
  }

  public Image image() {
    return Image.of(path);
  }

  /** Returns a new sprite of this picture. */
  Sprite sprite() {
    return Sprite.of(image()).width(width).layer(layer);
  }
}
