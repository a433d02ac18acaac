package dev.bough.benchmarks.gdx;

import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Answers GL calls without drawing or uploading, and counts the sprites. A frame makes a few
 * hundred calls, so the cost of reflection is lost in the time.
 */
final class StubGl implements InvocationHandler {
  private static final int INDICES_PER_SPRITE = 6;

  int sprites;

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] args) {
    switch (method.getName()) {
      case "glClear" -> sprites = 0;
      case "glDrawElements" -> sprites += (int) args[1] / INDICES_PER_SPRITE;
      case "glGetShaderiv", "glGetProgramiv" -> {
        boolean status =
            args[1].equals(GL20.GL_COMPILE_STATUS) || args[1].equals(GL20.GL_LINK_STATUS);
        ((IntBuffer) args[2]).put(0, status ? GL20.GL_TRUE : 0);
      }
      default -> {}
    }
    return method.getReturnType() == int.class ? 1 : null;
  }
}
