// Unpacks what archive.py has packed into the page.

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function volume(id) {
  const packed = new Response(fromBase64(document.getElementById(id).textContent));
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  const end = whole.indexOf(10);
  const index = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  return { ...index, body: whole.subarray(end + 1) };
}

/** Each folder of the last of these volumes by its name, as a Map from path to bytes. */
async function unpack(...ids) {
  const volumes = await Promise.all(ids.map(volume));
  const { files, folders } = volumes.at(-1);
  const file = ([path, from, at, size]) => [path, volumes[from].body.subarray(at, at + size)];
  const folder = ([name, places]) => [name, new Map(places.map((place) => file(files[place])))];
  return Object.fromEntries(Object.entries(folders).map(folder));
}

export const unpackGame = () => unpack("game");
export const unpackDrives = () => unpack("game", "drives");
