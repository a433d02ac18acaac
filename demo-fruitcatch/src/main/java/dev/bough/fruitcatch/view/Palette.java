package dev.bough.fruitcatch.view;

import dev.bough.render.image.Color;

/** The colours that are not part of a picture. */
public final class Palette {
  public static final Color INK = Color.rgb(0x4a2612);
  public static final Color FADED_INK = Color.rgb(0x94683f);
  public static final Color CREAM = Color.rgb(0xfff6dd);
  public static final Color GOLD = Color.rgb(0xffd84a);
  public static final Color RED = Color.rgb(0xd9302f);
  public static final Color ORANGE = Color.rgb(0xff9e1b);
  public static final Color BLUE = Color.rgb(0x7fa6ff);
  public static final Color SLIME = Color.rgb(0x9ccb3b);
  public static final Color NIGHT = Color.rgb(0x10241c);

  private Palette() {}
}
