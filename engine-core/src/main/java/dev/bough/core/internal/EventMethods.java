package dev.bough.core.internal;

import dev.bough.core.event.OnEvent;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Map;
import java.util.TreeMap;

/** Calls the {@link OnEvent} methods of any object. */
public final class EventMethods {
  private record Handler(Class<?> event, boolean early, MethodHandle method) {}

  private static final ClassValue<Handler[]> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Handler[] computeValue(Class<?> type) {
          Map<String, Handler> handlers = new TreeMap<>();
          collect(type, handlers);
          return handlers.values().toArray(Handler[]::new);
        }
      };

  private EventMethods() {}

  /** Returns whether an object has any handler, and refuses one that is malformed. */
  public static boolean has(Class<?> type) {
    return BY_CLASS.get(type).length > 0;
  }

  /** Calls every handler that takes the event. */
  public static void deliver(Object receiver, Object event) {
    deliver(receiver, event, true);
    deliver(receiver, event, false);
  }

  /** Calls the early handlers that take the event, or the others. */
  public static void deliver(Object receiver, Object event, boolean early) {
    for (Handler handler : BY_CLASS.get(receiver.getClass())) {
      if (handler.early == early && handler.event.isInstance(event)) {
        try {
          handler.method.invokeExact(receiver, event);
        } catch (RuntimeException | Error e) {
          throw e;
        } catch (Throwable checked) {
          throw new UndeclaredThrowableException(checked, checked.toString());
        }
      }
    }
  }

  private static void collect(Class<?> type, Map<String, Handler> handlers) {
    for (Method method : type.getDeclaredMethods()) {
      OnEvent mark = method.getAnnotation(OnEvent.class);
      if (mark != null && !method.isBridge()) {
        Handler handler = handler(method, mark);
        // An override has the key of the method that it overrides, and so runs once.
        String owner = Modifier.isPrivate(method.getModifiers()) ? type.getName() : "";
        handlers.putIfAbsent(method.getName() + " " + handler.event.getName() + owner, handler);
      }
    }
    if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
      collect(type.getSuperclass(), handlers);
    }
    for (Class<?> face : type.getInterfaces()) {
      collect(face, handlers);
    }
  }

  private static Handler handler(Method method, OnEvent mark) {
    String name = method.getDeclaringClass().getName() + "." + method.getName();
    if (method.getParameterCount() != 1
        || method.getParameterTypes()[0].isPrimitive()
        || Modifier.isStatic(method.getModifiers())) {
      throw new IllegalArgumentException(
          "@OnEvent " + name + " must be an instance method whose one parameter is the event.");
    }
    try {
      method.trySetAccessible();
      MethodType erased = MethodType.methodType(void.class, Object.class, Object.class);
      MethodHandle handle = MethodHandles.lookup().unreflect(method).asType(erased);
      return new Handler(method.getParameterTypes()[0], mark.early(), handle);
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException(
          "Cannot call @OnEvent " + name + ". Make it public, or open its package.", e);
    }
  }
}
