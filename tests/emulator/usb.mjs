// The computer at the other end of the cable: a serial console, and writes to the drive.

const INTERFACE = 4;
const ENDPOINT = 5;
const MASS_STORAGE = 8;
const PACKET = 64;
const DEBOUNCE_NANOS = 100e6; // the least that USB lets a computer wait for a new device

export class UsbHost {
  constructor(mcu, cdc, onSerial) {
    this.usb = mcu.usbCtrl;
    this.cdc = cdc;
    this.queues = new Map(); // by endpoint: packets that the device has yet to take
    this.listening = new Set(); // endpoints on which the device waits for a packet
    cdc.onSerialData = onSerial;

    // CircuitPython 9 misses a request that comes straight after the bus reset.
    const { usb } = this;
    const { onResetReceived, onEndpointWrite } = usb;
    const retry = mcu.clock.createAlarm(() => usb.resetDevice());
    const enumerate = mcu.clock.createAlarm(() => {
      retry.schedule(100e6);
      onResetReceived();
    });
    this.attached = true;
    this.attach = mcu.clock.createAlarm(() => usb.resetDevice());
    usb.onUSBEnabled = () => this.attached && this.plugIn();
    usb.onResetReceived = () => enumerate.schedule(10e6);
    usb.onEndpointWrite = (endpoint, packet) => {
      retry.cancel();
      onEndpointWrite(endpoint, packet);
    };
    usb.onEndpointRead = (endpoint) => {
      this.listening.add(endpoint);
      this.deliver(endpoint);
    };
  }

  plugIn() {
    this.attach.schedule(DEBOUNCE_NANOS);
  }

  type(bytes) {
    this.send(this.cdc.outEndpoint, bytes);
  }

  /** Write one sector, with SCSI's WRITE(10) in a mass-storage command block. */
  writeSector(sector, bytes) {
    const block = Buffer.alloc(31);
    block.write("USBC");
    block.writeUInt32LE(bytes.length, 8);
    block[14] = 10;
    block[15] = 0x2a;
    block.writeUInt32BE(sector, 17);
    block.writeUInt16BE(1, 22);
    const endpoint = this.driveEndpoint();
    this.send(endpoint, block);
    this.send(endpoint, bytes);
  }

  driveEndpoint() {
    const { descriptors } = this.cdc;
    let kind = 0;
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      const [, type, address, , , interfaceKind] = descriptors.slice(at, at + 6);
      if (type === INTERFACE) kind = interfaceKind;
      if (type === ENDPOINT && kind === MASS_STORAGE && address < 0x80) return address;
    }
    return -1;
  }

  send(endpoint, bytes) {
    if (endpoint < 0) throw new Error("USB is not connected yet, or boot.py turned this part off");
    if (!this.queues.has(endpoint)) this.queues.set(endpoint, []);
    for (let at = 0; at < bytes.length; at += PACKET) {
      this.queues.get(endpoint).push(bytes.subarray(at, at + PACKET));
    }
    this.deliver(endpoint);
  }

  deliver(endpoint) {
    const queue = this.queues.get(endpoint);
    if (queue?.length && this.listening.delete(endpoint)) {
      this.usb.endpointReadDone(endpoint, queue.shift());
    }
  }
}
