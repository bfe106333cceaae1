// Unpacks what archive.py has packed into the page.

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Each folder by its name, as a Map from path to bytes. */
export async function unpack() {
  const packed = new Response(fromBase64(document.getElementById("archive").textContent));
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  const body = whole.indexOf(10) + 1;
  const { files, folders } = JSON.parse(new TextDecoder().decode(whole.subarray(0, body)));
  const file = ([path, start, size]) => [path, whole.subarray(body + start, body + start + size)];
  const folder = ([name, places]) => [name, new Map(places.map((place) => file(files[place])))];
  return Object.fromEntries(Object.entries(folders).map(folder));
}
