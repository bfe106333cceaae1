// What a headless browser has not: choosers, and a serial port. Folders and files are real ones,
// in the browser's private file system, and the port is bridged to the simulator.

const root = () => navigator.storage.getDirectory();

async function fileAt(path, create) {
  const names = path.split("/");
  let folder = await root();
  for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
  return folder.getFileHandle(names.at(-1), { create });
}

async function filesIn(folder, above = "") {
  const found = {};
  for await (const [name, handle] of folder.entries()) {
    if (handle.kind === "file") {
      found[above + name] = new Uint8Array(await (await handle.getFile()).arrayBuffer()).toBase64();
    } else Object.assign(found, await filesIn(handle, `${above}${name}/`));
  }
  return found;
}

class Port {
  async open({ baudRate }) {
    if (this.readable || baudRate === 1200) throw new Error("it cannot be opened");
    let pipe;
    this.readable = new ReadableStream({ start: (controller) => (pipe = controller) });
    this.writable = new WritableStream({
      write: async (question) => {
        this.replying = this.ready ? window.askSimulator(question.toBase64()) : "";
        const bytes = Uint8Array.fromBase64(await this.replying);
        for (let at = 0; at < bytes.length; at += 64) pipe.enqueue(bytes.slice(at, at + 64));
      },
    });
  }

  async setSignals({ dataTerminalReady }) {
    this.ready = dataTerminalReady;
  }

  async close() {
    if (this.readable.locked || this.writable.locked) throw new Error("it is in use");
    this.readable = this.writable = this.ready = undefined;
  }
}

function database(work) {
  const opening = indexedDB.open("mathmaze-desk", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("classes", { keyPath: "id" });
  return new Promise((done) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("classes", "readwrite");
      const request = work(transaction.objectStore("classes"));
      transaction.oncomplete = () => done(request.result);
      opening.result.close();
    };
  });
}

const port = new Port();
const put = IDBObjectStore.prototype.put;
const post = Worker.prototype.postMessage;
const later = window.setTimeout;
const USUAL = { full: false, clickIsFresh: true, showsPdfs: false };
let held;

window.standIn = {
  ...USUAL,
  reset: () => Object.assign(window.standIn, USUAL).letGo(),
  // Python hears no question until it is let go.
  hold: () => {
    held ??= [];
  },
  letGo: () => {
    for (const send of held ?? []) send();
    held = undefined;
  },
  write: async (files) => {
    for (const [path, data] of Object.entries(files)) {
      const draft = await (await fileAt(path, true)).createWritable();
      await draft.write(Uint8Array.fromBase64(data));
      await draft.close();
    }
  },
  read: async (name) => filesIn(await (await root()).getDirectoryHandle(name)),
  remove: async (name) => (await root()).removeEntry(name, { recursive: true }).catch(() => {}),
  stored: async () => {
    const all = await database((classes) => classes.getAll());
    const live = all.filter((kept) => !kept.binned);
    return Object.fromEntries(live.map((kept) => [kept.view.title, kept.file.toBase64()]));
  },
  // Something must stay in the bin, or the desk takes it that the browser has lost its classes.
  empty: async (leave = true) => {
    const last = { id: "last", binned: 1, view: { title: "last year", answers: 0 } };
    await database((classes) => [classes.clear(), leave && classes.put(last)][0]);
    new BroadcastChannel("mathmaze-desk").postMessage("changed");
  },
};
IDBObjectStore.prototype.put = function (kept) {
  if (window.standIn.full) throw new DOMException("full", "QuotaExceededError");
  return put.call(this, kept);
};
Worker.prototype.postMessage = function (question) {
  const send = () => post.call(this, question);
  if (held) held.push(send);
  else send();
};

// No test depends on this computer's speed. A notice stays until it is closed, a click is fresh
// until a test says not, and an open port's clock is quick but waits for the simulator.
Object.defineProperty(UserActivation.prototype, "isActive", {
  get: () => window.standIn.clickIsFresh,
});
Object.defineProperty(Navigator.prototype, "pdfViewerEnabled", {
  get: () => window.standIn.showsPdfs,
});
window.setTimeout = (work, ms, ...given) => {
  if (port.readable) return later(() => Promise.resolve(port.replying).then(() => work(...given)));
  return ms > 5000 ? 0 : later(work, ms, ...given);
};

if (location.protocol === "file:") {
  // As in Safari.
  for (const name of ["Directory", "SaveFile", "OpenFile"]) delete window[`show${name}Picker`];
  delete Navigator.prototype.serial;
} else if (navigator.serial) {
  window.showDirectoryPicker = async () => (await root()).getDirectoryHandle("CIRCUITPY");
  window.showSaveFilePicker = ({ suggestedName }) => fileAt(`home/${suggestedName}`, true);
  navigator.serial.requestPort = async () => port;
}
