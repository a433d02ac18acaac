/**
 * Smooth changes over time, alone or in sequences.
 *
 * <pre>{@code
 * Tweens.of(coin).play(Tween.sequence(Tween.moveBy(0, 1, 0.3f).ease(Ease.OUT_BACK), Tween.despawn()));
 * }</pre>
 */
@NullMarked
package dev.bough.core.tween;

import org.jspecify.annotations.NullMarked;
