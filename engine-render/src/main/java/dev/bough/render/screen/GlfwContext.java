package dev.bough.render.screen;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8Safe;

import java.util.HashSet;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/** A GLFW window, not yet shown, and its context. */
final class GlfwContext extends GlContext {
  // GLFW is initialised once for a process, and terminating it destroys every window.
  private static final Set<Long> WINDOWS = new HashSet<>();

  private final long window;

  private GlfwContext(long window) {
    this.window = window;
  }

  static synchronized GlfwContext create(String title, int width, int height) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    // Left to choose, GLFW tries Wayland first, whose library prints an error where there is none.
    boolean onlyX11 = Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null;
    glfwInitHint(GLFW_PLATFORM, onlyX11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM);
    if (!glfwInit()) {
      throw new IllegalStateException("there is no display (" + lastError() + ").");
    }
    glfwDefaultWindowHints();
    // Forward-compatible core is the only kind of 3.3 context that macOS has.
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    long window = glfwCreateWindow(width, height, title, NULL, NULL);
    if (window == NULL) {
      String reason = lastError();
      leave(window);
      throw new IllegalStateException("there is no OpenGL 3.3 driver (" + reason + ").");
    }
    WINDOWS.add(window);
    return new GlfwContext(window);
  }

  /** Returns the window, having checked that it is still there to be used. */
  long window() {
    checkUsable();
    return window;
  }

  @Override
  void makeCurrent() {
    glfwMakeContextCurrent(window);
  }

  @Override
  void release() {
    glfwMakeContextCurrent(NULL);
  }

  @Override
  void destroy() {
    Callbacks.glfwFreeCallbacks(window);
    glfwDestroyWindow(window);
    leave(window);
  }

  private static synchronized void leave(long window) {
    WINDOWS.remove(window);
    if (WINDOWS.isEmpty()) {
      glfwTerminate();
    }
  }

  private static String lastError() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer description = stack.callocPointer(1);
      glfwGetError(description);
      return String.valueOf(memUTF8Safe(description.get(0)));
    }
  }
}
