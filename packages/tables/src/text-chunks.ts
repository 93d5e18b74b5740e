import { createReadStream } from "node:fs";
import { ConformalError, showValue } from "@cc/core";

/** A file's text, piece by piece, without its byte-order mark. Bytes that the encoding lacks are an error. */
export async function* textChunks(file: string, encoding = "utf-8"): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of createReadStream(file)) yield decoder.decode(bytes, { stream: true });
    decoder.decode();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const remedy = "Name its encoding, such as --encoding windows-1252 or --encoding utf-16le, or save it as UTF-8.";
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw new ConformalError("invalid-file", `${file} is not ${encoding.toUpperCase()} text. ${remedy}`);
    }
    if (code === "ERR_ENCODING_NOT_SUPPORTED") {
      throw new ConformalError("invalid-option", `${showValue(encoding)} is not a known encoding. ${remedy}`);
    }
    throw error;
  }
}
