// The runtime as tools/deploy/page/runtime.py fits it, as far as the page uses it.

declare module "micropython" {
  export function loadMicroPython(options: {
    wasmBinary: Uint8Array;
    pystack: number;
    stdout(line: string): void;
    stderr(line: string): void;
  }): Promise<{
    FS: { ErrnoError: unknown; mkdirTree(path: string): void; create(path: string): object };
    registerJsModule(name: string, module: object): void;
    pyimport(name: string): { call(name: string, values: string): string };
  }>;
}
