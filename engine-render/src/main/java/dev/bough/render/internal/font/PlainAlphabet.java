package dev.bough.render.internal.font;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.harfbuzz.AAT.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;
import static org.lwjgl.util.harfbuzz.OpenType.*;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_segment_properties_t;

/** Finds ASCII characters among which a font has no substitution and no rule that needs context. */
final class PlainAlphabet {
  // Of characters that form a ligature, the one that comes last here is left out.
  private static final String BY_PRIORITY =
      " 0123456789etaoinsrhldcumpgwybvkxjqzETAOINSRHLDCUMFPGWYBVKXJQZ"
          + ".,:/%+-!?'()$#\"&*;<=>@[\\]^_`{|}~f";

  /** The glyph of each such character, and 0 for the rest of ASCII. */
  final int[] glyphs = new int[128];

  /** Whether a space takes part in nothing but pair kerning, so that words can be shaped apart. */
  boolean spaceEndsRules;

  private PlainAlphabet() {}

  static PlainAlphabet of(Shaper shaper) {
    PlainAlphabet alphabet = new PlainAlphabet();
    if (hb_aat_layout_has_substitution(shaper.face) || hb_aat_layout_has_positioning(shaper.face)) {
      return alphabet;
    }
    long plan = latinPlan(shaper);
    long plain = hb_set_create();
    addUnsubstituted(shaper, plan, plain);
    int space = shaper.glyphOf(' ');
    alphabet.spaceEndsRules = true;
    forEachLookup(
        shaper.face,
        plan,
        HB_OT_TAG_GSUB,
        (input, context) -> alphabet.watchSpace(input, context, space));
    forEachLookup(
        shaper.face,
        plan,
        HB_OT_TAG_GPOS,
        (input, context) -> alphabet.readPlacement(input, context, space, plain));
    for (char c = ' '; c <= '~'; c++) {
      int glyph = shaper.glyphOf(c);
      alphabet.glyphs[c] = glyph < Glyphs.BLANK && hb_set_has(plain, glyph) ? glyph : 0;
    }

    hb_set_destroy(plain);
    hb_shape_plan_destroy(plan);
    return alphabet;
  }

  // Every plan lists the features for fractions, though they only apply around U+2044.
  private static long latinPlan(Shaper shaper) {
    try (MemoryStack stack = stackPush()) {
      hb_feature_t.Buffer off = hb_feature_t.calloc(3, stack);
      hb_feature_from_string("-frac", off.get(0));
      hb_feature_from_string("-numr", off.get(1));
      hb_feature_from_string("-dnom", off.get(2));
      hb_segment_properties_t latin =
          hb_segment_properties_t
              .calloc(stack)
              .direction(HB_DIRECTION_LTR)
              .script(HB_SCRIPT_LATIN)
              .language(shaper.language);
      return hb_shape_plan_create(shaper.face, latin, off, null);
    }
  }

  // A character may join the set if substitutions then still lead to no glyph outside it.
  private static void addUnsubstituted(Shaper shaper, long plan, long plain) {
    long lookups = hb_set_create();
    long reachable = hb_set_create();
    hb_ot_shape_plan_collect_lookups(plan, HB_OT_TAG_GSUB, lookups);
    for (int i = 0; i < BY_PRIORITY.length(); i++) {
      int glyph = shaper.glyphOf(BY_PRIORITY.charAt(i));
      hb_set_add(plain, glyph);
      hb_set_set(reachable, plain);
      hb_ot_layout_lookups_substitute_closure(shaper.face, lookups, reachable);
      if (!hb_set_is_equal(reachable, plain)) {
        hb_set_del(plain, glyph);
      }
    }
    hb_set_destroy(reachable);
    hb_set_destroy(lookups);
  }

  /** Looks at the glyphs that a lookup acts on, and at those that it needs before or after them. */
  private interface LookupReader {
    void read(long input, long context);
  }

  private void watchSpace(long input, long context, int space) {
    spaceEndsRules &= !hb_set_has(input, space) && !hb_set_has(context, space);
  }

  // A lookup with no context is kerning or places marks.
  private void readPlacement(long input, long context, int space, long plain) {
    if (!hb_set_is_empty(context)) {
      watchSpace(input, context, space);
      hb_set_intersect(context, plain);
      if (!hb_set_is_empty(context)) {
        hb_set_subtract(plain, input);
      }
    }
  }

  private static void forEachLookup(long face, long plan, int table, LookupReader reader) {
    long lookups = hb_set_create();
    long input = hb_set_create();
    long context = hb_set_create();
    hb_ot_shape_plan_collect_lookups(plan, table, lookups);
    try (MemoryStack stack = stackPush()) {
      IntBuffer lookup = stack.ints(HB_SET_VALUE_INVALID);
      while (hb_set_next(lookups, lookup)) {
        hb_set_clear(input);
        hb_set_clear(context);
        hb_ot_layout_lookup_collect_glyphs(
            face, table, lookup.get(0), context, input, context, NULL);
        reader.read(input, context);
      }
    }
    hb_set_destroy(context);
    hb_set_destroy(input);
    hb_set_destroy(lookups);
  }
}
