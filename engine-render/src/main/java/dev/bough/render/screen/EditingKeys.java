package dev.bough.render.screen;

import static org.lwjgl.glfw.GLFW.*;

import dev.bough.core.input.Edit;
import org.jspecify.annotations.Nullable;

/** What keys mean in a text, by the habits of macOS or of the other systems. */
record EditingKeys(boolean isMac) {
  /** The character is the one that the key types, since shortcuts follow the layout. */
  @Nullable Edit editOf(int key, String character, int mods) {
    boolean byWord = (mods & (isMac ? GLFW_MOD_ALT : GLFW_MOD_CONTROL)) != 0;
    boolean toEdge = isMac && (mods & GLFW_MOD_SUPER) != 0;
    return switch (key) {
      case GLFW_KEY_LEFT -> toEdge ? Edit.HOME : byWord ? Edit.WORD_LEFT : Edit.LEFT;
      case GLFW_KEY_RIGHT -> toEdge ? Edit.END : byWord ? Edit.WORD_RIGHT : Edit.RIGHT;
      case GLFW_KEY_HOME -> Edit.HOME;
      case GLFW_KEY_END -> Edit.END;
      case GLFW_KEY_BACKSPACE -> byWord ? Edit.BACKSPACE_WORD : Edit.BACKSPACE;
      case GLFW_KEY_DELETE -> byWord ? Edit.DELETE_WORD : Edit.DELETE;
      default -> isShortcut('A', key, character, mods) ? Edit.SELECT_ALL : null;
    };
  }

  boolean isPaste(int key, String character, int mods) {
    return isShortcut('V', key, character, mods);
  }

  // GLFW's letter keys have their ASCII codes, which serve where a layout has no Latin letters.
  // Alt must be up, because Windows reports AltGr as Control and Alt.
  private boolean isShortcut(char letter, int key, String character, int mods) {
    boolean isLatin = character.length() == 1 && character.charAt(0) < 128;
    return (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER | GLFW_MOD_ALT))
            == (isMac ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL)
        && (isLatin ? Character.toUpperCase(character.charAt(0)) : key) == letter;
  }
}
