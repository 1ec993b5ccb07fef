const PREFIX = '#photo=';

/** The id of the photo that the address names, as in /portfolio#photo=ID. */
export function photoInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('photo');
}

export function addressOfPhoto(id: string): string {
  return PREFIX + encodeURIComponent(id);
}
