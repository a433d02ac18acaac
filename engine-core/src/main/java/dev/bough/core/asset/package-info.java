/**
 * Where a game's files come from: the class path or a folder.
 *
 * <pre>{@code
 * AssetFile level = AssetFile.of("levels/cave.txt");
 * byte[] picture = level.sibling("../art/rock.png").readBytes();
 * }</pre>
 */
@NullMarked
package dev.bough.core.asset;

import org.jspecify.annotations.NullMarked;
