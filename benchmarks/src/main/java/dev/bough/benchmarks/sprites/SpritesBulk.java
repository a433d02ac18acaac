package dev.bough.benchmarks.sprites;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Pass;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.render.screen.DryScreen;

/** {@link SpritesCpu}, with the movement on column components. */
@AutoService(Workload.class)
public final class SpritesBulk extends SpritesCpu {
  @Override
  public String name() {
    return "sprites-bulk";
  }

  @Override
  public Side engine(Layout layout) {
    DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
    return new SwarmSide(new BoughSwarm(screen, layout.size(), 1, Pass.COLUMNS), null, layout, 1);
  }
}
