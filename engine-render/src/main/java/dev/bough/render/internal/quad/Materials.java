package dev.bough.render.internal.quad;

import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Numbers the materials in use, so that a quad can name its own in a few bits. */
final class Materials {
  private static final int MOST = 1 << (Integer.SIZE - Quad.MATERIAL_SHIFT);
  private static final int LEAST_TO_SWEEP = 1024;

  private final List<@Nullable Material> byIndex = new ArrayList<>();
  private final Map<@Nullable Shader, List<Integer>> byShader = new HashMap<>();
  private final BitSet taken = new BitSet();
  private int sweepAbove = LEAST_TO_SWEEP;
  private boolean justSwept;

  /** Returns the index of a texture drawn plainly. The first gets 0, and shapes use that one. */
  int indexOf(Texture texture) {
    return indexOf(texture, Blend.NORMAL, null);
  }

  int indexOf(Texture texture, Blend blend, @Nullable Shader shader) {
    List<Integer> known = byShader.computeIfAbsent(shader, unused -> new ArrayList<>());
    for (int i = 0; i < known.size(); i++) {
      Material material = get(known.get(i));
      if (material.texture().equals(texture) && material.blend() == blend) {
        return known.get(i);
      }
    }
    int index = taken.nextClearBit(0);
    if (index == MOST) {
      throw new IllegalStateException(
          "A screen cannot draw with over 65,536 Shader objects at once. Let sprites share them.");
    }
    if (index == byIndex.size()) {
      byIndex.add(null);
    }
    byIndex.set(index, new Material(texture, blend, shader));
    taken.set(index);
    known.add(index);
    return index;
  }

  Material get(int index) {
    return Objects.requireNonNull(byIndex.get(index));
  }

  /** Frees the index of every material that draws from a texture. */
  void forget(Texture texture) {
    forgetIf(material -> material.texture().equals(texture));
  }

  /**
   * Runs between frames, and returns whether it freed the indices of all materials with a shader.
   * It does so whenever their number has doubled, since nothing says when a game drops a Shader.
   */
  boolean sweep() {
    int count = taken.cardinality();
    if (justSwept) {
      sweepAbove = Math.max(LEAST_TO_SWEEP, Math.min(2 * count, (count + MOST) / 2));
    }
    justSwept = count > sweepAbove;
    if (justSwept) {
      forgetIf(material -> material.shader() != null);
    }
    return justSwept;
  }

  private void forgetIf(Predicate<Material> unwanted) {
    for (int index = taken.nextSetBit(0); index >= 0; index = taken.nextSetBit(index + 1)) {
      if (unwanted.test(get(index))) {
        byIndex.set(index, null);
        taken.clear(index);
      }
    }
    byShader.values().forEach(known -> known.removeIf(index -> !taken.get(index)));
    byShader.values().removeIf(List::isEmpty);
  }
}
