/**
 * Noticing that files were saved. The renderer's {@code HotReload} is built on this.
 *
 * <pre>{@code
 * FileWatcher watcher = new FileWatcher().pollIn(game);
 * watcher.watch(() -> List.of(file), () -> rules = Rules.parse(file));
 * }</pre>
 */
@NullMarked
package dev.bough.core.reload;

import org.jspecify.annotations.NullMarked;
