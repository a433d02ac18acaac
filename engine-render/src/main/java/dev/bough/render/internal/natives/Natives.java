package dev.bough.render.internal.natives;

import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Sets LWJGL up so that a game needs no JVM flag. A flag that the user did give wins. */
public final class Natives {
  private Natives() {}

  /** Call before any other LWJGL class is touched. Repeating it is harmless. */
  public static void configure() {
    // The default backend uses sun.misc.Unsafe, which makes Java 25 print a warning. The other one
    // is only in the multi-release part of the jar, which a repackaged game may have lost.
    if (Runtime.version().feature() >= 25
        && Configuration.MEMORY_BACKEND.get() == null
        && Configuration.class.getResource("MemoryBackendFFM.class") != null) {
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    if (Runtime.version().feature() >= 24) {
      System.getProperties().putIfAbsent("joml.nounsafe", "true");
    }
    if (Configuration.HARFBUZZ_LIBRARY_NAME.get() == null) {
      Configuration.HARFBUZZ_LIBRARY_NAME.set("freetype");
    }
    // Cocoa only answers the process's first thread, which plain `java` does not give to main.
    // glfw_async forwards calls to that thread, and so would hang if main were already on it.
    if (Platform.get() == Platform.MACOSX
        && Configuration.GLFW_LIBRARY_NAME.get() == null
        && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid()) == null) {
      Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
    }
  }

  /**
   * Turns off the worker thread of NVIDIA's Linux driver, unless the user has chosen. Call it
   * before EGL is loaded. With that thread, the commands for a second offscreen context go to the
   * first.
   */
  public static void disableDriverThread() {
    if (Platform.get() != Platform.LINUX) {
      return;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long process = DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY);
      long name = MemoryUtil.memAddress(stack.ASCII("__GL_THREADED_OPTIMIZATIONS"));
      long off = MemoryUtil.memAddress(stack.ASCII("0"));
      JNI.invokePPI(name, off, 0, DynamicLinkLoader.dlsym(process, "setenv"));
    }
  }
}
