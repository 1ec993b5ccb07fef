// A page cannot keep its files across a reload, so it keeps a note that asks for them again.

const nameOf = (key: string): string => `uploads-left ${key}`;

export function noteFilesLeft(key: string, count: number): void {
  try {
    if (count > 0) localStorage.setItem(nameOf(key), String(count));
    else localStorage.removeItem(nameOf(key));
  } catch {
    // With storage turned off there is no reminder, and uploads work as ever.
  }
}

export function filesLeft(key: string): number {
  try {
    return Number(localStorage.getItem(nameOf(key)));
  } catch {
    return 0;
  }
}
