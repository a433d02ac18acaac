package dev.bough.render.effect;

/** How a colour is combined with what is already drawn. Its alpha scales the effect. */
public enum Blend {
  /** Covers it. The default. */
  NORMAL,

  /** Adds to it, as fire and sparks do. */
  ADD,

  /** Multiplies it, as a shadow or a light map does. White changes nothing. */
  MULTIPLY,

  /** Lightens it without burning out: 1 − (1 − a)(1 − b). Black changes nothing. */
  SCREEN,

  /** Makes it transparent, which cuts holes in a render target. */
  ERASE,

  /** Takes its place over the whole quad, transparent parts included. */
  REPLACE
}
