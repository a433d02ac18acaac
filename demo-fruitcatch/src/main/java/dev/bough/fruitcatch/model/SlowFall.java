package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Buff;

/** Thickens the air, so that fruit floats down. */
public final class SlowFall extends Buff {
  private static final float DRAG = 2.2f;

  @Override
  protected float duration() {
    return 8;
  }

  @Override
  protected void onApply() {
    Weather.in(node().scene()).setDrag(DRAG);
  }

  @Override
  protected void onExpire() {
    Weather.in(node().scene()).setDrag(0);
  }
}
