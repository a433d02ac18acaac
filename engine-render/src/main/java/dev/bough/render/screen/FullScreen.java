package dev.bough.render.screen;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Takes a GLFW window to full screen, and back to where it was. */
final class FullScreen {
  private final int[] x = {0};
  private final int[] y = {0};
  private final int[] width = {0};
  private final int[] height = {0};

  boolean isOn(long window) {
    return glfwGetWindowMonitor(window) != NULL;
  }

  void set(long window, boolean on) {
    if (on == isOn(window)) {
      return;
    }
    if (!on) {
      glfwSetWindowMonitor(window, NULL, x[0], y[0], width[0], height[0], GLFW_DONT_CARE);
      return;
    }
    glfwGetWindowSize(window, width, height);
    long monitor = glfwGetPrimaryMonitor();
    // Wayland does not tell a window where it is.
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
      glfwGetWindowPos(window, x, y);
      monitor = monitorAt(x[0] + width[0] / 2, y[0] + height[0] / 2, monitor);
    }
    GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
    if (mode != null) {
      glfwSetWindowMonitor(window, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
    }
  }

  private static long monitorAt(int x, int y, long otherwise) {
    PointerBuffer monitors = glfwGetMonitors();
    int[] left = {0};
    int[] top = {0};
    while (monitors != null && monitors.hasRemaining()) {
      long monitor = monitors.get();
      GLFWVidMode mode = glfwGetVideoMode(monitor);
      glfwGetMonitorPos(monitor, left, top);
      if (mode != null
          && x >= left[0]
          && y >= top[0]
          && x < left[0] + mode.width()
          && y < top[0] + mode.height()) {
        return monitor;
      }
    }
    return otherwise;
  }
}
