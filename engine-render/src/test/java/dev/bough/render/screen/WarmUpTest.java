package dev.bough.render.screen;

import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.bough.render.internal.natives.Natives;
import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** A window only logs a step that fails, which would then go unnoticed and slow every launch. */
  @Test
  void everyStepStillFitsTheEngine() {
    Natives.configure();

    assertThatNoException().isThrownBy(() -> WarmUp.STEPS.forEach(Runnable::run));
    assertThatNoException().isThrownBy(() -> WarmUp.LWJGL_STEPS.forEach(Runnable::run));
  }
}
