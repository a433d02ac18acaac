package dev.bough.benchmarks.sprites;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.render.screen.DryScreen;
import java.util.List;

/** Takes moving, turning sprites from the scene to a filled buffer, with draw calls stubbed. */
@AutoService(Workload.class)
public class SpritesCpu implements Workload {
  @Override
  public String name() {
    return "sprites-cpu";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(100_000);
  }

  @Override
  public Side engine(Layout layout) {
    DryScreen screen = DryScreen.open(Art.WIDTH, Art.HEIGHT);
    return new SwarmSide(new BoughSwarm(screen, layout.size(), 1), null, layout, 1);
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", SpritesCpu::libgdx));
  }

  private static Side libgdx(Layout layout) {
    return new SwarmSide(new GdxSwarm(GdxScreen.stubbed(), layout.size(), 1), null, layout, 1);
  }

  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireMatching("poses", peer, 0, 0);
    engine.requireClose("buffered", peer, 0);
  }
}
