package dev.bough.render.text;

import dev.bough.render.draw.Canvas;
import dev.bough.render.internal.font.GlyphPicture.Kind;
import dev.bough.render.internal.font.Glyphs;
import dev.bough.render.internal.quad.Quad;
import dev.bough.render.internal.quad.Stage;
import dev.bough.render.internal.quad.View;
import java.util.Arrays;
import org.joml.Vector4f;

/** The finished quads of one block on one screen. While nothing changes, drawing is one copy. */
final class GlyphQuads {
  // How far accents, swashes and outlines may reach beyond a line's box, in ems.
  private static final float OVERHANG = 2;
  // Beyond either of these, a block that is partly out of view only gets quads for what is in view.
  private static final int MANY_GLYPHS = 2048;
  private static final float MANY_PIXELS = 1 << 18;

  final Stage stage;
  final Typesetter typesetter;

  private final GlyphCache cache;
  private int[] quads = new int[0];
  private int count;
  private int styles;

  // What the quads were made for. They are fields, not a record, to keep a steady frame in cache.
  private boolean reusable;
  private int generation;
  private float m00;
  private float m01;
  private float m10;
  private float m11;
  private float m20;
  private float m21;
  private float zoom;
  private float left;
  private float top;
  private int rgba;
  // The upright box around the block in the world.
  private float centreX;
  private float centreY;
  private float reachX;
  private float reachY;

  private final Vector4f clip = new Vector4f();
  private float pixelsPerEm;

  GlyphQuads(Canvas canvas) {
    stage = canvas.stage();
    typesetter = Typesetter.of(canvas);
    cache = GlyphCache.of(canvas);
  }

  void invalidate() {
    reusable = false;
  }

  void draw(TextBlock block, Canvas canvas, float newLeft, float newTop, int newRgba) {
    boolean reused = reusable && isFor(newLeft, newTop, newRgba);
    if (!reused) {
      aim(block, newLeft, newTop, newRgba);
    }
    View view = stage.view;
    float offX = Math.abs(centreX - view.eyeX);
    float offY = Math.abs(centreY - view.eyeY);
    if (offX <= view.reachX + reachX && offY <= view.reachY + reachY) {
      if (!reused) {
        build(block, canvas, offX + reachX <= view.reachX && offY + reachY <= view.reachY);
      }
      send();
    }
  }

  private boolean isFor(float newLeft, float newTop, int newRgba) {
    float[] m = stage.matrix;
    return m21 == m[5]
        && m20 == m[4]
        && m00 == m[0]
        && m01 == m[1]
        && m10 == m[2]
        && m11 == m[3]
        && left == newLeft
        && top == newTop
        && rgba == newRgba
        && generation == cache.generation()
        && zoom == stage.view.projection.determinant();
  }

  private void aim(TextBlock block, float newLeft, float newTop, int newRgba) {
    float[] m = stage.matrix;
    reusable = false;
    m00 = m[0];
    m01 = m[1];
    m10 = m[2];
    m11 = m[3];
    m20 = m[4];
    m21 = m[5];
    zoom = stage.view.projection.determinant();
    left = newLeft;
    top = newTop;
    rgba = newRgba;
    float margin = margin(block);
    float halfWidth = block.width() / 2;
    float halfHeight = block.height() / 2;
    centreX = m00 * (left + halfWidth) + m10 * (top - halfHeight) + m20;
    centreY = m01 * (left + halfWidth) + m11 * (top - halfHeight) + m21;
    reachX = Math.abs(m00) * (halfWidth + margin) + Math.abs(m10) * (halfHeight + margin);
    reachY = Math.abs(m01) * (halfWidth + margin) + Math.abs(m11) * (halfHeight + margin);
  }

  private static float margin(TextBlock block) {
    return (OVERHANG + block.effects.shadowReach()) * block.size();
  }

  private void build(TextBlock block, Canvas canvas, boolean whollyInView) {
    count = 0;
    styles = 0;
    pixelsPerEm = block.size() * canvas.pixelsPerUnit();
    if (!(pixelsPerEm > 0) || (rgba & 0xFF) == 0) {
      return;
    }
    int glyphs = block.lines.glyphs.count();
    boolean large = glyphs > MANY_GLYPHS || glyphs * pixelsPerEm * pixelsPerEm > MANY_PIXELS;
    boolean clipped = large && !whollyInView;
    if (clipped) {
      float margin = margin(block);
      canvas.bounds(clip).add(-margin, -margin, margin, margin);
    }
    generation = cache.generation();
    Effects effects = block.effects;
    boolean whole = true;
    if (effects.hasShadow()) {
      float x = left + effects.shadowX() * block.size();
      float y = top + effects.shadowY() * block.size();
      whole &=
          addLayer(block, x, y, effects.outline(), faded(effects.shadowRgba()), false, clipped);
    }
    if (effects.outline() > 0) {
      whole &=
          addLayer(
              block, left, top, effects.outline(), faded(effects.outlineRgba()), false, clipped);
    }
    whole &= addLayer(block, left, top, 0, rgba, true, clipped);
    reusable = whole && !clipped;
  }

  private int faded(int colour) {
    return (colour & ~0xFF) | ((colour & 0xFF) * (rgba & 0xFF) + 127) / 255;
  }

  /** Adds a quad for each glyph. Returns false if some quads had to be sent ahead of the rest. */
  private boolean addLayer(
      TextBlock block, float x, float y, float outline, int tint, boolean fill, boolean clipped) {
    Lines lines = block.lines;
    Glyphs glyphs = lines.glyphs;
    float size = block.size();
    boolean whole = true;
    GlyphCache.Strike strike = null;
    int face = 0;
    for (int line = 0; line < lines.count(); line++) {
      float lineX = x + block.lineLeft(line);
      float lineY = y - block.baseline(line);
      if (clipped && (lineY < clip.y || lineY > clip.w)) {
        continue;
      }
      for (int i = lines.firstGlyph(line), end = lines.firstGlyph(line + 1); i < end; i++) {
        float glyphX = lineX + glyphs.x(i) * size;
        int number = glyphs.number(i);
        if (number == Glyphs.BLANK
            || (clipped && (glyphX > clip.z || glyphX + glyphs.advance(i) * size < clip.x))) {
          continue;
        }
        if (strike == null || face != glyphs.face(i)) {
          face = glyphs.face(i);
          strike = cache.strike(block.faces[face], pixelsPerEm, outline);
        }
        GlyphCache.Glyph glyph = strike.glyph(number);
        while (glyph == null) {
          whole = false;
          sendAhead();
          cache.clear();
          strike = cache.strike(block.faces[face], pixelsPerEm, outline);
          glyph = strike.glyph(number);
        }
        if (!glyph.isBlank()) {
          if (count > 0 && (glyph.style() ^ styles) >>> Quad.MATERIAL_SHIFT != 0) {
            whole = false;
            sendAhead();
          }
          int colour = fill && glyph.kind() == Kind.COLOURED ? tint | ~0xFF : tint;
          add(glyph, glyphX, lineY + glyphs.y(i) * size, size, colour);
        }
      }
    }
    return whole;
  }

  private void add(GlyphCache.Glyph glyph, float x, float y, float size, int tint) {
    int at = count++ * Quad.INTS;
    if (at == quads.length) {
      quads = Arrays.copyOf(quads, Math.max(16 * Quad.INTS, 2 * at));
    }
    boolean sharpen = pixelsPerEm > glyph.pixelsPerEm() && glyph.kind() == Kind.STENCIL;
    int style = sharpen ? glyph.style() | Quad.STENCIL : glyph.style();
    quads[at + Quad.STYLE] = style;
    quads[at + Quad.TINT] = tint;
    quads[at + Quad.FILL] = glyph.corner();
    quads[at + Quad.FILL + 1] = glyph.extent();
    Quad.pose(
        quads,
        at,
        stage.matrix,
        x + glyph.centreX() * size,
        y + glyph.centreY() * size,
        glyph.halfWidth() * size,
        glyph.halfHeight() * size);
    styles |= style;
  }

  private void sendAhead() {
    send();
    count = 0;
    styles = 0;
  }

  private void send() {
    if (count > 0) {
      stage.stream.add(quads, 0, count, styles);
    }
  }
}
