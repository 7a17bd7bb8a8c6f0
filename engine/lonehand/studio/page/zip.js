// A zip with no compression. It needs no Python, so a book can be downloaded whatever else has failed.

import { bytesOf } from "./files.js";

const UTF8 = 0x800;

const CRC = Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

const crc32 = (bytes) => ~bytes.reduce((sum, byte) => CRC[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
const short = (number) => [number & 255, (number >>> 8) & 255];
const long = (number) => [...short(number), ...short(number >>> 16)];
const header = (kind, ...fields) => new Uint8Array([0x50, 0x4b, kind, kind + 1, ...fields.flat()]);

// From pairs of a path and its data, the parts of a Blob.
export function zip(files, now = new Date()) {
  const time = short((now.getHours() << 11) | (now.getMinutes() << 5) | (now.getSeconds() >> 1));
  const date = short(((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate());
  const [body, list] = [[], []];
  let [offset, listed] = [0, 0];
  for (const [name, data] of files.map((pair) => pair.map(bytesOf))) {
    const sizes = [long(data.length), long(data.length), short(name.length), short(0)];
    const facts = [short(20), short(UTF8), short(0), time, date, long(crc32(data)), ...sizes];
    body.push(header(3, ...facts), name, data);
    list.push(header(1, short(20), ...facts, Array(10).fill(0), long(offset)), name);
    offset += 30 + name.length + data.length;
    listed += 46 + name.length;
  }
  const count = short(files.length);
  return [...body, ...list, header(5, long(0), count, count, long(listed), long(offset), short(0))];
}
