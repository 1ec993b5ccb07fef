const UNITS = { miles: /\s*mi(les?)?\.?$/i, minutes: /\s*min(ute)?s?\.?$/i };

/** 45 for "45" or "45 miles". Anything else is NaN, which the server refuses by the field's name. */
export function numberIn(typed: string, unit: keyof typeof UNITS): number {
  const bare = typed
    .trim()
    .replace(UNITS[unit], '')
    .replace(/,(?=\d{3}\b)/g, '');
  return /^\d*\.?\d+$/.test(bare) ? Number(bare) : NaN;
}
