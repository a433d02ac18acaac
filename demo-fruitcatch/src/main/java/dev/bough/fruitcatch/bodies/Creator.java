package dev.bough.fruitcatch.bodies;

import dev.bough.core.scene.SceneSystem;
import dev.bough.fruitcatch.model.Basket;
import dev.bough.fruitcatch.model.Branch;
import dev.bough.fruitcatch.model.Fruit;
import dev.bough.fruitcatch.model.Ground;
import dev.bough.fruitcatch.model.Orchard;
import dev.bough.fruitcatch.model.Wall;
import dev.bough.physics.Body;
import dev.bough.physics.Collider;

/** Gives each solid its body as it appears, or once it drops or starts to sway. */
public final class Creator extends SceneSystem
    implements Fruit.Visitor, Branch.Visitor, Basket.Visitor, Ground.Visitor, Wall.Visitor {
  @Override
  protected boolean changedOnly() {
    return true;
  }

  @Override
  public void apply2Fruit(Fruit fruit) {
    if (fruit.stage() == Fruit.Stage.FALLING) {
      float spin = scene().random().nextFloat(-2, 2);
      Body body = Body.dynamic().circle(Fruit.RADIUS).bounce(fruit.bounce()).spin(spin);
      fruit.node().add(body.canSleep(false)); // It must not doze off on the tip of a branch.
    }
  }

  @Override
  public void apply2Branch(Branch branch) {
    Collider wood = Collider.capsule(Branch.LENGTH, Branch.THICKNESS).at(Branch.LENGTH / 2, 0);
    Body body = branch.isStill() ? Body.fixed() : Body.kinematic();
    branch.node().add(body.add(wood).friction(0.1f));
  }

  @Override
  public void apply2Basket(Basket basket) {
    // Only the opening has a shape, so a rushing basket never bats fruit away.
    basket.node().add(Body.kinematic().add(Collider.box(Basket.WIDTH, 0.1f).at(0, -0.2f)).sensor());
  }

  @Override
  public void apply2Ground(Ground ground) {
    ground.node().add(Body.fixed().add(Collider.box(Orchard.WIDTH, 1).at(0, -0.5f)));
  }

  @Override
  public void apply2Wall(Wall wall) {
    wall.node().add(Body.fixed().chain(0, -Orchard.HEIGHT, 0, Orchard.HEIGHT));
  }
}
