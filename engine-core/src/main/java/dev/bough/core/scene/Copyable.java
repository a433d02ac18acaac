package dev.bough.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * A component that a prefab can {@linkplain Prefab#withCopyOf copy} for each node. Copies that no
 * game code ever had are used again, so neither this method nor {@link SceneComponent#attached} may
 * keep the component or its node anywhere else.
 *
 * @param <T> the component's own class
 */
public interface Copyable<T extends SceneComponent> {
  /** Gives all of this component's values to a spare one, or to a new one, and returns that. */
  T copy(@Nullable T spare);
}
