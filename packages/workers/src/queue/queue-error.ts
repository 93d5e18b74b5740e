/** Redis or its workers cannot be reached. The message names the cause and the remedy, and holds no password. */
export class QueueError extends Error {
  override readonly name = "QueueError";
}
