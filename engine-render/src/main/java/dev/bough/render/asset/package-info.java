/**
 * The asset cache's loaders for what lives on a device: images, fonts and sounds.
 *
 * <pre>{@code
 * try (Assets assets = DeviceAssets.open(window, audio)) {
 *   Image ball = assets.scope().get(Image.class, "ball.png");
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.render.asset;

import org.jspecify.annotations.NullMarked;
