// Most error lines repeat an earlier one with other digits. Such a line has the same pattern, unless a digit that the
// pattern keeps has changed, as in `eth0` and `eth1`. Hashing a line without its digits is several times quicker than
// masking it, so the ids of recent patterns are remembered under that hash.
import { patternHash } from "./pattern.ts";

// An enum, since the bundler inlines those. A slot holds a check, an id, a count, and that many kept digits.
enum Slot {
  Bits = 13,
  Size = 16,
  Id = 1,
  Count = 2,
  Digits = 3,
}

const slots = new Int32Array(Slot.Size << Slot.Bits);
const keptDigits: number[] = [];

/** Where no line repeats, looking only costs time. Then a sample of them is looked up, until one is found. */
const PATIENCE = 10_000;
const SAMPLE = 16;
let missesInARow = 0;

/** The `patternHash` of the text from `start` to `end`. `view` shows the same bytes. */
export function patternIdAt(bytes: Buffer, view: DataView, start: number, end: number): number {
  if (end - start < 4 || (++missesInARow > PATIENCE && missesInARow % SAMPLE !== 0))
    return patternHash(bytes, start, end);
  let hash = end - start;
  let check = hash;
  for (let at = start; at < end; at += 4) {
    // Four bytes at once: a digit becomes 0 to 9, gets its top bit set in `digits`, and loses its value.
    const word = view.getInt32(Math.min(at, end - 4), true) ^ 0x30303030;
    const digits = ~(((word & 0x7f7f7f7f) + 0x76767676) | word) & 0x80808080;
    const shape = word & ~((digits >>> 3) - (digits >>> 7));
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ shape, 0x9e3779b1);
    check = Math.imul(check ^ (check >>> 15) ^ shape, 0x85ebca6b);
  }
  // An empty slot holds 0.
  check ||= 1;
  const slot = (hash >>> (32 - Slot.Bits)) * Slot.Size;
  if (slots[slot] === check && hasSameDigits(slot, bytes, start)) {
    missesInARow = 0;
    return slots[slot + Slot.Id] as number;
  }

  keptDigits.length = 0;
  const id = patternHash(bytes, start, end, keptDigits);
  if (keptDigits.length > Slot.Size - Slot.Digits) return id;
  slots[slot] = check;
  slots[slot + Slot.Id] = id;
  slots[slot + Slot.Count] = keptDigits.length;
  for (let index = 0; index < keptDigits.length; index++) {
    const at = keptDigits[index] as number;
    slots[slot + Slot.Digits + index] = ((at - start) << 8) | (bytes[at] as number);
  }
  return id;
}

function hasSameDigits(slot: number, bytes: Buffer, start: number): boolean {
  for (let index = (slots[slot + Slot.Count] as number) - 1; index >= 0; index--) {
    const digit = slots[slot + Slot.Digits + index] as number;
    if (bytes[start + (digit >>> 8)] !== (digit & 255)) return false;
  }
  return true;
}
