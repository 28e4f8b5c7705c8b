/** A problem that the user can fix: bad usage, an unreadable input, a limit passed. The message says how. */
export class UserError extends Error {
  override readonly name: string = "UserError";
}
