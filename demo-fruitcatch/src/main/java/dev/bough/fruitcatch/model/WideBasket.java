package dev.bough.fruitcatch.model;

import dev.bough.core.behaviour.Buff;
import dev.bough.core.tween.Ease;
import dev.bough.core.tween.Tween;
import dev.bough.core.tween.Tweens;

/** Stretches the basket. Its body and its looks both follow the node's scale. */
public final class WideBasket extends Buff {
  public static final float STRETCH = 1.6f;

  @Override
  protected float duration() {
    return 10;
  }

  @Override
  protected void onApply() {
    stretchTo(STRETCH);
  }

  @Override
  protected void onExpire() {
    stretchTo(1);
  }

  private void stretchTo(float scale) {
    Tweens.of(node()).stopAll().play(Tween.scaleTo(scale, 1, 0.35f).ease(Ease.OUT_BACK));
  }
}
