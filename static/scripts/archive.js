// Reads the gzipped tar files that the build writes.

const BLOCK = 512;
const decoder = new TextDecoder();

// The service worker, and some hosts, hand over an archive that is already unzipped.
async function unzipped(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The files in a response, as [name, bytes] pairs. */
export async function readArchive(response) {
  const tar = await unzipped(response);
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];

  const files = [];
  for (let header = 0; tar[header]; ) {
    const start = header + BLOCK;
    const size = parseInt(text(header + 124, 12), 8);
    files.push([text(header, 100), tar.subarray(start, start + size)]);
    header = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
