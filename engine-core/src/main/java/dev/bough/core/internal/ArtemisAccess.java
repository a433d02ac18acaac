package dev.bough.core.internal;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.utils.BitVector;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** The few members of Artemis 2.3.0 that a scheduler needs and that are not public. */
public final class ArtemisAccess {
  private ArtemisAccess() {}

  /** Returns the live set of entities whose components changed since the last flush. */
  public static BitVector changedEntities(World world) {
    Object batch = read(World.class, "batchProcessor", world);
    return (BitVector) read(batch.getClass(), "changed", batch);
  }

  public static void setWorld(BaseSystem system, World world) {
    call(system, "setWorld", new Class<?>[] {World.class}, world);
  }

  public static void initialize(BaseSystem system) {
    call(system, "initialize", new Class<?>[0]);
  }

  public static void dispose(BaseSystem system) {
    call(system, "dispose", new Class<?>[0]);
  }

  private static Object read(Class<?> type, String name, Object owner) {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw wrongVersion(e);
    }
  }

  private static void call(BaseSystem system, String name, Class<?>[] types, Object... arguments) {
    try {
      Method method = BaseSystem.class.getDeclaredMethod(name, types);
      method.setAccessible(true);
      method.invoke(system, arguments);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(
          system.getClass().getName() + "." + name + " failed: " + e.getCause(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw wrongVersion(e);
    }
  }

  private static LinkageError wrongVersion(ReflectiveOperationException cause) {
    return new LinkageError("Bough needs artemis-odb 2.3.0 on the class path.", cause);
  }
}
