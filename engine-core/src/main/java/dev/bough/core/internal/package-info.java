/** Parts of the core that games must not call. They change without notice. */
@NullMarked
package dev.bough.core.internal;

import org.jspecify.annotations.NullMarked;
