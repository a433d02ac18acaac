/** Reads font files, and turns runs of text into glyphs and glyphs into pictures. Not for games. */
@NullMarked
package dev.bough.render.internal.font;

import org.jspecify.annotations.NullMarked;
