// Wraps localStorage. Where that is refused or full, values last as long as the page.

const unsaved = new Map();

export function recall(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`rummy:${key}`)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`rummy:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`rummy:${key}`);
  } catch {
    // Storage is refused, so nothing was kept there.
  }
}
