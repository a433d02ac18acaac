/** Not for users: the settings that LWJGL needs before its first use. */
@NullMarked
package dev.bough.render.internal.natives;

import org.jspecify.annotations.NullMarked;
