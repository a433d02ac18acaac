package dev.bough.benchmarks.sprites;

import com.google.auto.service.AutoService;
import dev.bough.benchmarks.harness.Layout;
import dev.bough.benchmarks.harness.Workload;
import java.util.List;

/** Shows that a million moving entities with a Transform and a Sprite fit in a 512 MB heap. */
@AutoService(Workload.class)
public final class Million extends SpritesCpu {
  @Override
  public String name() {
    return "million";
  }

  @Override
  public List<Integer> sizes() {
    return List.of(1_000_000);
  }

  @Override
  public List<String> jvmOptions(Layout layout) {
    // A larger --scale gets as much heap per entity.
    return List.of("-Xmx" + Math.max(512, 512L * layout.size() / 1_000_000) + "m");
  }
}
