package dev.bough.render.internal.quad;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the materials in use, so that a quad can name its own in a few bits. */
final class Materials {
  private final List<@Nullable Material> byIndex = new ArrayList<>();

  /** Returns a material's index. The first material gets 0, and is the one that shapes use. */
  int indexOf(Material material) {
    int index = byIndex.indexOf(material);
    if (index < 0) {
      if (!byIndex.contains(null)) {
        byIndex.add(null);
      }
      index = byIndex.indexOf(null);
      byIndex.set(index, material);
    }
    return index;
  }

  Material get(int index) {
    return Objects.requireNonNull(byIndex.get(index));
  }

  /** Frees the index of every material that draws from a texture. */
  void forget(Texture texture) {
    byIndex.replaceAll(each -> each != null && each.texture().equals(texture) ? null : each);
  }
}
