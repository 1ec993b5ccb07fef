// Reads unfolded iCalendar text as it stands, for where the parser cannot be trusted with it.

export function components(text: string, name: string): string[] {
  return text
    .split(`\nBEGIN:${name}\n`)
    .slice(1)
    .map((rest) => `BEGIN:${name}\n${rest.split(`\nEND:${name}`, 1)[0]}\nEND:${name}`);
}

export function field(event: string, name: string): string {
  return new RegExp(`^${name}(?:;[^:\\n]*)?:(.*)`, 'm').exec(event)?.[1]?.trim() ?? '';
}

export function label(text: string, name: string): string {
  return field(text, name).replaceAll('\\', '');
}
