/** Every kind of refusal, with its HTTP status. */
export const errorStatus = {
  invalid: 400,
  'signed-out': 401,
  'wrong-key': 401,
  'email-required': 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
  unexpected: 500,
  unavailable: 503,
  'disk-full': 507,
  /** Raised in the browser alone, when no answer came. */
  offline: 0,
} as const;

export type ErrorCode = keyof typeof errorStatus;

export interface ErrorBody {
  error: { code: ErrorCode; message: string; field?: string };
}

/** A failure whose message is fit to show. `field` names the input that it belongs beside. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
