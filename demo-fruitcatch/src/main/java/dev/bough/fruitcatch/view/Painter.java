package dev.bough.fruitcatch.view;

import dev.bough.core.math.Trig;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Apple;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Branch;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Orange;
import dev.bough.fruitcatch.model.SpecialFruit;
import dev.bough.fruitcatch.model.Tree;
import dev.bough.render.image.Color;

/** Gives each part of the model its looks. Pass it to {@code scene.onAdded}. */
final class Painter extends SceneSystem
    implements Tree.Visitor,
        Apple.Visitor,
        Orange.Visitor,
        SpecialFruit.Visitor,
        Branch.Visitor,
        Basket.Visitor {
  @Override
  public void apply2Apple(Apple apple) {
    paint(apple, Art.APPLE, Palette.RED);
  }

  @Override
  public void apply2Orange(Orange orange) {
    paint(orange, Art.ORANGE, Palette.ORANGE);
  }

  @Override
  public void apply2SpecialFruit(SpecialFruit fruit) {
    switch (fruit.kind()) {
      case PEAR -> paint(fruit, Art.PEAR, Palette.GOLD);
      case PLUM -> paint(fruit, Art.PLUM, Palette.BLUE);
      case ROTTEN -> paint(fruit, Art.ROTTEN, Palette.SLIME);
    }
  }

  @Override
  public void apply2Tree(Tree tree) {
    Look.of(tree).spawn("trunk").at(0, -0.3f).add(Art.TRUNK.sprite());
    Look.of(tree).spawn("crown").at(0, 2.9f).add(Art.CROWN.sprite());
  }

  @Override
  public void apply2Branch(Branch branch) {
    Node look = Look.of(branch).at(Branch.LENGTH / 2, 0);
    if (Trig.cos(branch.node().transform().rotation()) < 0) {
      look.transform().setScale(1, -1); // Keeps the sunlit side up.
    }
    sprig(look, 1.28f, 0, 0.1f);
    sprig(look, 0.74f, -0.25f, -0.8f);
    sprig(look, -0.15f, -0.34f, -1.3f);
    look.spawn("wood").at(0, 0).add(Art.BRANCH.sprite());
  }

  @Override
  public void apply2Basket(Basket basket) {
    basket.node().spawnView("shadow").at(0, -0.74f).add(Art.SHADOW.sprite().size(2.1f, 0.4f));
    Look.of(basket).spawn("back").at(0, -0.27f).add(Art.BASKET_BACK.sprite());
    Look.of(basket).spawn("front").at(0, -0.27f).add(Art.BASKET_FRONT.sprite());
  }

  private void paint(Fruit fruit, Art art, Color juice) {
    Node look = Look.of(fruit).add(art.sprite()).add(new Flesh(art, juice));
    if (!scene().isRestoring()) {
      Motions.pop(look, 0.05f);
    }
  }

  private static void sprig(Node branch, float x, float y, float direction) {
    for (int i = -1; i <= 1; i++) {
      Node leaf = branch.spawn("leaf").at(x, y).add(Art.LEAF.sprite().pivot(0.08f, 0.5f));
      Motions.rock(leaf, direction + 0.85f * i, 0.16f, 1.2f - 0.2f * i - 0.2f * x);
    }
  }
}
