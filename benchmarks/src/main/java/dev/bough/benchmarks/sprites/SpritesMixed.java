package dev.bough.benchmarks.sprites;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Workload;

/** Draws sprites whose separately loaded images alternate in draw order. */
@AutoService(Workload.class)
public final class SpritesMixed extends Sprites {
  @Override
  public String name() {
    return "sprites-mixed";
  }

  @Override
  int images() {
    return Art.IMAGES;
  }
}
