import { createReadStream } from "node:fs";
import { ConformalError, showValue } from "@cc/core";

/**
 * A file's text, piece by piece, without its byte-order mark. Bytes that the encoding lacks are an error. Every line
 * end becomes \n, since a log that two programs wrote to has more than one kind.
 */
export async function* textChunks(
  file: string,
  encoding = "utf-8",
  source?: AsyncIterable<Uint8Array>,
): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // A chunk may end between the two characters of a Windows line end.
    let held = "";
    for await (const bytes of source ?? createReadStream(file)) {
      const text = held + decoder.decode(bytes, { stream: true });
      held = text.endsWith("\r") ? "\r" : "";
      yield text.includes("\r") ? text.slice(0, text.length - held.length).replace(/\r\n?/g, "\n") : text;
    }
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
