import { setFlagsFromString } from "node:v8";

/**
 * An analysis is over before most optimized code has paid for itself: with inlining, V8's compiler takes a third of
 * the run's processor time. This is for the command alone, since a library must leave its host's settings as they are.
 * Call it after the imports: once a flag has changed, Node's own modules load without their code cache.
 */
export function tuneRuntime(): void {
  setFlagsFromString("--no-turbo-inlining");
}
