// Reads the gzipped tar files that the build writes.

const BLOCK = 512;
const decoder = new TextDecoder();

async function gunzip(blob) {
  const magic = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const isGzip = magic[0] === 0x1f && magic[1] === 0x8b; // Some hosts have the browser unzip it.
  const body = isGzip ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** The files in a response, as [name, bytes] pairs. */
export async function readArchive(response) {
  const tar = await gunzip(await response.blob());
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
