package dev.bough.benchmarks.sprites;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.art.Art;
import dev.bough.benchmarks.gdx.GdxScreen;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Outcome;
import dev.bough.benchmarks.harness.Peer;
import dev.bough.benchmarks.harness.Side;
import dev.bough.benchmarks.harness.Workload;
import dev.bough.render.screen.Offscreen;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL11C;

/** Draws moving, turning sprites, and waits for the driver to finish each frame. */
@AutoService(Workload.class)
public class Sprites implements Workload {
  @Override
  public String name() {
    return "sprites";
  }

  int images() {
    return 1;
  }

  @Override
  public List<Integer> sizes() {
    try (Offscreen unused = Offscreen.open(1, 1)) {
      String renderer = String.valueOf(GL11C.glGetString(GL11C.GL_RENDERER));
      boolean software = Stream.of("llvmpipe", "softpipe", "Software").anyMatch(renderer::contains);
      return List.of(software ? 20_000 : 100_000);
    }
  }

  @Override
  public Side engine(Layout layout) {
    Offscreen screen = Offscreen.open(Art.WIDTH, Art.HEIGHT);
    return new SwarmSide(new BoughSwarm(screen, layout.size(), images()), screen, layout, images());
  }

  @Override
  public List<Peer> peers() {
    return List.of(new Peer("libgdx", this::libgdx));
  }

  // Offscreen supplies only the context and the framebuffer, so that both sides get the same kind.
  private Side libgdx(Layout layout) {
    Offscreen screen = Offscreen.open(Art.WIDTH, Art.HEIGHT);
    Swarm swarm = new GdxSwarm(GdxScreen.onCurrentContext(), layout.size(), images());
    return new SwarmSide(swarm, screen, layout, images());
  }

  // Soft edges differ a little, since one side filters premultiplied colour and the other straight.
  @Override
  public void check(Layout layout, Outcome engine, Outcome peer) {
    engine.requireMatching("picture", peer, 0.03, 0.001);
    engine.requireMatching("poses", peer, 0, 0);
  }
}
