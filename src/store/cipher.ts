import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";
import { CorruptRecord } from "./errors.ts";

export interface Cipher {
  seal(key: string, text: string): string;
  open(key: string, sealed: string): string;
}

export const NO_CIPHER: Cipher = { seal: (_key, text) => text, open: (_key, text) => text };

const ALGORITHM = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A record is bound to its key, so it cannot be passed off as another. The secret may be a phrase, hence scrypt. */
export function makeCipher(secret: string, salt: string): Cipher {
  const derived = scryptSync(secret.normalize(), salt, 32);
  return {
    seal(key, text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(ALGORITHM, derived, nonce).setAAD(Buffer.from(key));
      return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]).toString(
        "base64",
      );
    },
    open(key, sealed) {
      const bytes = Buffer.from(sealed, "base64");
      try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const decipher = createDecipheriv(ALGORITHM, derived, nonce, { authTagLength: TAG_BYTES });
        decipher.setAAD(Buffer.from(key)).setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        throw new CorruptRecord(key, "it does not decrypt");
      }
    },
  };
}
