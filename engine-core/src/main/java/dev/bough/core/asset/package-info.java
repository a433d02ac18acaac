/**
 * Where a game's files come from, the class path or a folder, and the cache that loads them in the
 * background and frees them when their last scope closes.
 *
 * <pre>{@code
 * AssetScope level = assets.scope();
 * Asset<Image> rock = level.load(Image.class, "art/rock.png");
 * while (!level.update()) {
 *   drawBar(level.progress());
 * }
 * }</pre>
 */
@NullMarked
package dev.bough.core.asset;

import org.jspecify.annotations.NullMarked;
