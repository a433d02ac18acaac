/**
 * Sprite sheets as plain data, read from libGDX atlases, TexturePacker JSON and Aseprite JSON. No
 * picture is decoded, so a server can read one for its animations and hit boxes.
 *
 * <pre>{@code
 * Sheet sheet = Sheet.read(AssetFile.of("art/hero.json"));
 * Animator.of(hero).play(sheet.clip("run"));
 * }</pre>
 */
@NullMarked
package dev.bough.core.sheet;

import org.jspecify.annotations.NullMarked;
