package dev.bough.core.map;

/**
 * What a text object says, and how.
 *
 * @param size the height of an em in pixels
 * @param rgba the colour as {@code 0xRRGGBBAA}
 * @param wraps whether lines break at the object's width
 * @param alignment where the text lies in the object's box
 */
public record MapText(
    String text,
    String fontFamily,
    float size,
    int rgba,
    boolean bold,
    boolean italic,
    boolean underline,
    boolean strikeout,
    boolean wraps,
    Alignment alignment) {}
