package dev.bough.render.screen;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.bough.render.internal.natives.Natives;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.MemoryStack;

/** A context with no window and no display server, on the first EGL device that gives one. */
final class EglContext extends GlContext {
  private static final int MAX_DEVICES = 32;

  // A process has one display for each device, and terminating it ends every context on it.
  private static final Map<Long, Integer> CONTEXTS_BY_DISPLAY = new HashMap<>();

  private final long display;
  private final long context;

  private EglContext(long display, long context) {
    this.display = display;
    this.context = context;
  }

  static synchronized EglContext create() {
    Natives.disableDriverThread();
    for (long device : devices()) {
      long display =
          eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, new int[] {EGL_NONE});
      if (display != EGL_NO_DISPLAY && eglInitialize(display, new int[1], new int[1])) {
        CONTEXTS_BY_DISPLAY.merge(display, 1, Integer::sum);
        long context = newContext(display);
        if (context != EGL_NO_CONTEXT) {
          return new EglContext(display, context);
        }
        leave(display);
      }
    }
    throw new IllegalStateException(
        "no EGL device offers OpenGL 3.3. Install a graphics driver, such as Mesa.");
  }

  @Override
  void makeCurrent() {
    eglBindAPI(EGL_OPENGL_API);
    if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
      throw new IllegalStateException(
          "EGL refused a context with no surface (error 0x%X).".formatted(eglGetError()));
    }
  }

  @Override
  void release() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }

  // NVIDIA's driver crashes the JVM at exit unless the display has been terminated.
  @Override
  void destroy() {
    eglDestroyContext(display, context);
    leave(display);
    eglReleaseThread();
  }

  private static synchronized void leave(long display) {
    if (CONTEXTS_BY_DISPLAY.merge(display, -1, Integer::sum) == 0) {
      CONTEXTS_BY_DISPLAY.remove(display);
      eglTerminate(display);
    }
  }

  private static long[] devices() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer found = stack.mallocPointer(MAX_DEVICES);
      int[] count = {0};
      if (canEnumerate()) {
        eglQueryDevicesEXT(found, count);
      }
      long[] devices = new long[count[0]];
      found.get(devices);
      return devices;
    }
  }

  private static boolean canEnumerate() {
    try {
      return EGL.getCapabilities().eglQueryDevicesEXT != NULL
          && EGL.getCapabilities().eglGetPlatformDisplayEXT != NULL;
    } catch (LinkageError e) {
      throw new IllegalStateException(
          "there is no EGL library. Install a graphics driver, such as Mesa.");
    }
  }

  private static long newContext(long display) {
    int[] wanted = {
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE
    };
    int[] version = {
      EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL_NONE
    };
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer config = stack.mallocPointer(1);
      int[] count = {0};
      if (!eglBindAPI(EGL_OPENGL_API)
          || !eglChooseConfig(display, wanted, config, count)
          || count[0] == 0) {
        return EGL_NO_CONTEXT;
      }
      return eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
    }
  }
}
