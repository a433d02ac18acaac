package dev.bough.render.internal.font;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/**
 * Shapes runs of text in one font with HarfBuzz. It calls LWJGL by address, since the wrappers for
 * structs would be garbage on every change of text.
 */
final class Shaper implements AutoCloseable {
  // HarfBuzz looks at five code points on each side of a run.
  private static final int CONTEXT_CHARS = 10;
  private static final float USUAL_CAP_HEIGHT = 0.7f;

  final long face;
  // Left unset, the language would come from the machine's locale.
  final long language = hb_language_from_string("und");

  private final long font;
  private final long buffer = hb_buffer_create();
  private final long result = nmemAllocChecked(Integer.BYTES);
  private final float emsPerUnit;
  private CharBuffer chars = memCharBuffer(nmemAllocChecked(2 * 256), 256);

  /** Opens the first font in the data, which must outlive this. */
  Shaper(ByteBuffer data) {
    long blob = hb_blob_create(data, HB_MEMORY_MODE_READONLY, NULL, null);
    face = hb_face_create(blob, 0);
    hb_blob_destroy(blob);
    font = hb_font_create(face);
    emsPerUnit = 1f / hb_face_get_upem(face);
  }

  Typeface.Metrics metrics() {
    try (MemoryStack stack = stackPush()) {
      hb_font_extents_t line = hb_font_extents_t.calloc(stack);
      hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, line);
      hb_glyph_extents_t capital = hb_glyph_extents_t.calloc(stack);
      boolean hasCapital =
          glyphOf('H') != 0 && hb_font_get_glyph_extents(font, glyphOf('H'), capital);
      int height = line.ascender() - line.descender() + line.line_gap();
      return new Typeface.Metrics(
          (line.ascender() + line.line_gap() / 2f) * emsPerUnit,
          hasCapital ? capital.y_bearing() * emsPerUnit : USUAL_CAP_HEIGHT,
          height > 0 ? height * emsPerUnit : 1,
          0);
    }
  }

  /** Returns a character's own glyph, or 0 if the font has none. */
  int glyphOf(int codePoint) {
    return nhb_font_get_nominal_glyph(font, codePoint, result) != 0 ? memGetInt(result) : 0;
  }

  /** Returns a glyph's advance in ems, before any kerning. */
  float advanceOf(int glyph) {
    return hb_font_get_glyph_h_advance(font, glyph) * emsPerUnit;
  }

  /** See {@link Typeface#shape}. */
  void shape(char[] text, int lineStart, int lineEnd, int start, int end, Glyphs out) {
    int from = Math.max(lineStart, start - CONTEXT_CHARS);
    int length = Math.min(lineEnd, end + CONTEXT_CHARS) - from;
    if (length > chars.capacity()) {
      chars = memCharBuffer(nmemReallocChecked(memAddress(chars), 2L * length), length);
    }
    chars.put(0, text, from, length);
    hb_buffer_clear_contents(buffer);
    nhb_buffer_add_utf16(buffer, memAddress(chars), length, start - from, end - start);
    hb_buffer_set_direction(buffer, out.isRunRightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_language(buffer, language);
    hb_buffer_guess_segment_properties(buffer);
    // Digits and punctuation have no script, and many fonts only kern them under Latin.
    if (hb_buffer_get_script(buffer) == HB_SCRIPT_INVALID && !out.isRunRightToLeft()) {
      hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    }
    nhb_shape(font, buffer, NULL, 0);
    long info = nhb_buffer_get_glyph_infos(buffer, NULL);
    long position = nhb_buffer_get_glyph_positions(buffer, result);
    for (int left = memGetInt(result); left > 0 && position != NULL; left--) {
      out.add(
          hb_glyph_info_t.ncodepoint(info) & Glyphs.BLANK,
          from + hb_glyph_info_t.ncluster(info),
          hb_glyph_position_t.nx_advance(position) * emsPerUnit,
          hb_glyph_position_t.nx_offset(position) * emsPerUnit,
          hb_glyph_position_t.ny_offset(position) * emsPerUnit);
      info += hb_glyph_info_t.SIZEOF;
      position += hb_glyph_position_t.SIZEOF;
    }
  }

  @Override
  public void close() {
    nmemFree(memAddress(chars));
    nmemFree(result);
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
  }
}
