import { ConformalError } from "@cc/core";

const causes: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path.",
  ENOTDIR: "a part of its path is not a folder. Check the path.",
  EISDIR: "it is a folder. Name a file.",
  EACCES: "permission is denied. Check its owner and mode.",
  EPERM: "permission is denied. Check its owner and mode.",
  EROFS: "the file system is read-only. Choose another folder.",
  ENOSPC: "the disk is full. Free some space, or choose another folder.",
};

/** Turns an error of the operating system into one that names the file and the remedy. Others pass unchanged. */
export function fileError(error: unknown, action: "read" | "write", file: string): unknown {
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined || code === undefined) return error;
  return new ConformalError("invalid-file", `Cannot ${action} ${file}: ${causes[code] ?? message}`);
}
