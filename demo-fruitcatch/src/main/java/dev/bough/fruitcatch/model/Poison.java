package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Buff;

/** Slows the basket by a quarter for each stack. */
public final class Poison extends Buff {
  private static final float SLOWING_PER_STACK = 0.25f;

  @Override
  protected float duration() {
    return 7;
  }

  @Override
  protected int maxStacks() {
    return 3;
  }

  @Override
  protected void onApply() {
    onStack();
  }

  @Override
  protected void onStack() {
    node().get(Basket.class).setPace(1 - SLOWING_PER_STACK * stacks());
  }

  @Override
  protected void onExpire() {
    node().get(Basket.class).setPace(1);
  }
}
