package dev.bough.render.ui;

import dev.bough.core.input.Device;
import dev.bough.core.input.Edit;
import dev.bough.core.input.Input;
import dev.bough.core.input.Key;
import dev.bough.core.input.PadButton;
import dev.bough.core.input.Typing;
import dev.bough.render.text.Label;
import dev.bough.render.text.TextBlock;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One line of text that the player types while it has the focus. Enter submits it.
 *
 * <p>With a gamepad, A starts dialling as on an arcade machine: up and down turn the character at
 * the caret, left and right move, X erases, A submits and B stops.
 */
public final class TextField extends Control<TextField> implements Steady {
  private static final float WIDEST_INSET = 14;
  private static final float CARET_WIDTH = 2;

  private final LineEditor editor = new LineEditor();
  private final Caption hint = new Caption("");
  private Consumer<String> onChange = text -> {};
  private Consumer<String> onSubmit = text -> {};
  private String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.";
  private String text = "";
  private boolean dialling;
  private boolean selectsOnFocus;
  private boolean isFocusNew;
  private boolean isFocusingClick;
  private float blinkSeconds;
  private float scrollEms;

  private TextField() {}

  /** Makes a field with the caret at the end of some text. */
  public static TextField of(String text) {
    return new TextField().text(text);
  }

  /** Sets the text, whatever the limits are, without telling the listener. */
  public TextField text(String newText) {
    if (!newText.equals(text)) {
      text = newText;
      editor.set(newText);
    }
    return this;
  }

  /** Returns the text. */
  public String text() {
    return text;
  }

  /** Returns the caret's place, in chars from the start. */
  public int caret() {
    return editor.caret;
  }

  /** Selects all the text, so that typing replaces it. */
  public TextField selectAll() {
    editor.apply(Edit.SELECT_ALL);
    return this;
  }

  /** Selects all the text whenever this gets the focus, as suits a value that is retyped whole. */
  public TextField selectOnFocus() {
    selectsOnFocus = true;
    return this;
  }

  /** Sets what is shown while there is no text. */
  public TextField hint(String shown) {
    hint.set(shown);
    return this;
  }

  /** Sets how many code points the player can enter, from 1 to 10,000. The default is 256. */
  public TextField maxLength(int codePoints) {
    if (codePoints < 1 || codePoints > 10_000) {
      throw new IllegalArgumentException(
          "The length of " + this + " must be from 1 to 10,000, not " + codePoints + ".");
    }
    editor.mostCodePoints = codePoints;
    return this;
  }

  /** Takes only the code points that pass a test. */
  public TextField allow(IntPredicate test) {
    editor.filter = Objects.requireNonNull(test, "test");
    return this;
  }

  /** Sets the characters that a gamepad dials. The default has capitals, digits and " -.". */
  public TextField alphabet(String characters) {
    alphabet = Objects.requireNonNull(characters, "characters");
    return this;
  }

  /** Sets who is told after each tick on which the player changed the text. */
  public TextField onChange(Consumer<String> listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Sets who is told when the player confirms the text. */
  public TextField onSubmit(Consumer<String> listener) {
    onSubmit = Objects.requireNonNull(listener, "listener");
    return this;
  }

  @Override
  protected void activate() {
    onSubmit.accept(text);
  }

  @Override
  protected void drag(float pointX, float pointY, boolean isFirst) {
    isFocusingClick = isFirst ? isFocusNew : isFocusingClick;
    if (!(selectsOnFocus && isFocusingClick)) {
      editor.moveTo(editor.caretAt((pointX - x() - inset()) / theme().textSize() + scrollEms));
    }
    blinkSeconds = 0;
  }

  @Override
  protected void measure() {
    want(5 * theme().controlHeight(), theme().controlHeight());
  }

  @Override
  protected void draw(Brush brush) {
    Theme theme = theme();
    brush.skin(Part.FIELD, look(), x(), y(), width(), height());
    float room = Math.max(0, width() - 2 * inset());
    if (text.isEmpty() && !dialling) {
      float size = theme.textSize();
      int muted = theme.muted().rgba();
      hint.draw(
          brush, theme.font(), size, Label.Align.LEFT, x() + inset(), y(), room, height(), muted);
    }
    brush.pushClip(x() + inset() / 2, y(), width() - inset(), height());
    drawLine(brush, room);
    brush.popClip();
    if (focused) {
      // Also after a click, since this is where the keys now go.
      brush.skin(Part.FOCUS, look(), x(), y(), width(), height());
    }
  }

  @Override
  void click() {}

  @Override
  boolean ticks() {
    return true;
  }

  @Override
  void tick(float seconds) {
    isFocusNew = false;
    blinkSeconds = (blinkSeconds + seconds) % 1;
    // Where a click lands depends on this, so it goes by the ruler and not by the font.
    float room = (width() - 2 * inset()) / theme().textSize();
    float caret = Ruler.width(text, 0, editor.caret);
    float overflow = Math.max(0, Ruler.width(text, 0, text.length()) - room);
    scrollEms =
        focused ? Math.min(Math.min(caret, overflow), Math.max(scrollEms, caret - room)) : 0;
  }

  @Override
  boolean isCapturing() {
    return dialling;
  }

  @Override
  void focusChanged() {
    isFocusNew = focused;
    if (focused && selectsOnFocus) {
      selectAll();
    }
    dialling = false;
    blinkSeconds = 0;
  }

  @Override
  boolean listen(Input input, @Nullable Arrow direction) {
    boolean wasDialling = dialling;
    Typing typing = input.typing();
    for (int i = 0; i < typing.count(); i++) {
      Edit edit = typing.edit(i);
      if (edit != null) {
        editor.apply(edit);
      } else {
        editor.insert(typing.codePoint(i));
      }
      blinkSeconds = 0;
    }
    if (wasDialling) {
      dial(input, direction);
    } else if (input.justPressed(PadButton.A)) {
      dialling = true;
      editor.moveTo(editor.allSelected ? 0 : editor.caret);
    }
    if (!text.contentEquals(editor.text)) {
      text = editor.text.toString();
      onChange.accept(text);
    }
    if (wasDialling && (input.justPressed(PadButton.A) || input.justPressed(Key.ENTER))) {
      dialling = false;
      activate();
    }
    // Left and right on the keyboard have moved the caret already, as edits.
    return dialling || (direction != null && direction.isAcross() && !direction.isDownOnPad(input));
  }

  private float inset() {
    return Math.min(WIDEST_INSET, 0.3f * theme().controlHeight());
  }

  private void dial(Input input, @Nullable Arrow direction) {
    if (input.device() != Device.GAMEPAD || input.justPressed(PadButton.B)) {
      dialling = false;
    } else if (input.justPressed(PadButton.X)) {
      editor.apply(editor.caret < editor.text.length() ? Edit.DELETE : Edit.BACKSPACE);
    } else if (direction != null && direction.isAcross()) {
      editor.apply(direction == Arrow.LEFT ? Edit.LEFT : Edit.RIGHT);
    } else if (direction != null) {
      editor.dial(alphabet, -direction.sign());
    }
  }

  private void drawLine(Brush brush, float room) {
    Theme theme = theme();
    float scale = brush.scale();
    float size = theme.textSize();
    TextBlock block = editor.block().font(theme.font()).size(size * scale);
    brush.layOut(block);
    float caret = block.caretX(editor.caret) / scale;
    float scroll = focused ? Math.min(caret, Math.max(scrollEms * size, caret - room)) : 0;
    float left = x() + inset() - scroll;
    float middle = y() + height() / 2;
    float top = middle - 0.6f * size;
    int mark = (theme.accent().rgba() & ~0xFF) | 0x60;
    if (dialling) {
      float next = block.caretX(block.nextCaret(editor.caret)) / scale;
      brush.box(left + caret, top, next > caret ? next - caret : size / 2, 1.2f * size, 2, mark);
    } else if (focused && editor.allSelected) {
      brush.box(left, top, block.width() / scale, 1.2f * size, 2, mark);
    } else if (focused && blinkSeconds < 0.6f) {
      float wide = Math.max(CARET_WIDTH, 1 / scale);
      brush.box(left + caret - wide / 2, top, wide, 1.2f * size, 0, theme.accent().rgba());
    }
    brush.text(block, left, middle, theme.text().rgba());
  }
}
