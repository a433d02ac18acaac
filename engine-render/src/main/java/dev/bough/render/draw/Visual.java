package dev.bough.render.draw;

import dev.bough.core.debug.Fields;
import dev.bough.core.debug.Inspectable;
import dev.bough.core.internal.Finite;
import dev.bough.core.scene.Node;
import dev.bough.core.scene.SceneComponent;
import dev.bough.core.state.ViewOnly;
import dev.bough.render.effect.Blend;
import dev.bough.render.effect.Shader;
import dev.bough.render.image.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What everything that is drawn has: a place in the drawing order, a tint and a blend mode. Lower
 * layers are drawn first, then lower z, then nodes that were spawned or reparented earlier. Neither
 * is inherited from a parent. Changes show in the next frame.
 *
 * @param <T> the subclass, which the setters return
 */
public abstract class Visual<T extends Visual<T>> extends SceneComponent
    implements ViewOnly, Inspectable {
  private static final List<Blend> BLENDS = List.of(Blend.values());
  private static final int BY_Y = 0x40;

  /** The blend mode's index and {@link #BY_Y}, in the one byte that a Sprite has to spare. */
  private byte mode;

  private int layer;
  private float z;
  private int rgba = Color.WHITE.rgba();

  /** Sets the layer, which is 0 by default and may be negative. */
  public final T layer(int layer) {
    this.layer = layer;
    return changed();
  }

  /** Returns the layer. */
  public final int layer() {
    return layer;
  }

  /** Sets the place within the layer, which is 0 by default. */
  public final T z(float z) {
    // Adding zero turns -0 into 0, which would otherwise sort apart.
    this.z = Finite.check(z, "z", this) + 0f;
    return changed();
  }

  /** Returns the place within the layer. */
  public final float z() {
    return z;
  }

  /**
   * Sets whether the node's world y is subtracted from z, so that what stands lower is drawn in
   * front. Put the node at the feet. A z then moves that line down by so many metres.
   */
  public final T sortByY(boolean sorted) {
    mode = (byte) (sorted ? mode | BY_Y : mode & ~BY_Y);
    return changed();
  }

  /** Returns whether the place in the drawing order follows y. */
  public final boolean isSortedByY() {
    return (mode & BY_Y) != 0;
  }

  /** Sets the blend mode. A change of mode along the drawing order costs a draw call. */
  public final T blend(Blend blend) {
    mode = (byte) ((mode & BY_Y) | BLENDS.indexOf(blend));
    return changed();
  }

  /** Returns the blend mode. */
  public final Blend blend() {
    return BLENDS.get(mode & ~BY_Y);
  }

  /** Sets the shader that colours each quad, or for null none. */
  public abstract T shader(@Nullable Shader shader);

  /** Returns the shader, or null. */
  public abstract @Nullable Shader shader();

  /** Sets the colour, alpha included, by which the picture is multiplied. The default is white. */
  public final T tint(Color tint) {
    rgba = tint.rgba();
    return changed();
  }

  /** Returns the tint. */
  public final Color tint() {
    return new Color(rgba);
  }

  /** Sets the tint's alpha. Values beyond 0 to 1 are clamped. */
  public final T opacity(float opacity) {
    float clamped = Math.max(0, Math.min(1, Finite.check(opacity, "opacity", this)));
    rgba = (rgba & ~0xFF) | Math.round(0xFF * clamped);
    return changed();
  }

  /** Returns the tint as {@code 0xRRGGBBAA}, which is how a {@link Canvas} takes colours. */
  public final int rgba() {
    return rgba;
  }

  /** Gives the node a Transform. */
  @Override
  public void inspect(Fields fields) {
    fields.edit("tint", tint(), this::tint);
    fields.edit("layer", layer(), this::layer);
    fields.edit("z", z(), this::z);
    fields.edit("sortByY", isSortedByY(), this::sortByY);
    fields.edit("blend", blend(), this::blend);
  }

  @Override
  protected void attached(Node node) {
    node.transform();
  }

  /** Takes another's layer, z, sorting, blend and tint. */
  protected final T lookingLike(Visual<?> other) {
    mode = other.mode;
    layer = other.layer;
    z = other.z;
    rgba = other.rgba;
    return changed();
  }

  /** Marks this component as changed and returns it: how a setter ends. */
  @SuppressWarnings("unchecked")
  protected final T changed() {
    markChanged();
    return (T) this;
  }
}
