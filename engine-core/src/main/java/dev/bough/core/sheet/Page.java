package dev.bough.core.sheet;

import dev.bough.core.asset.AssetFile;

/**
 * One picture of a sheet.
 *
 * @param pixelArt whether it should be enlarged without smoothing, as Aseprite's sheets and atlases
 *     with the Nearest filter should
 * @param premultiplied whether its colours have been multiplied by their alpha
 */
public record Page(AssetFile file, boolean pixelArt, boolean premultiplied) {}
