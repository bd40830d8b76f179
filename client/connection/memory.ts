// What this browser remembers. Where storage is blocked, it lasts as long as the page.

const fallback = new Map<string, string | undefined>();

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`wildlife.${key}`) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`wildlife.${key}`);
    else localStorage.setItem(`wildlife.${key}`, value);
  } catch {
    fallback.set(key, value);
  }
}
