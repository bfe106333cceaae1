// PWM is read from its registers. Following each edge of a 50 kHz backlight would leave no idle
// time to skip.

const FUNCTION_PWM = 4;
const ENABLED = 1;
const PHASE_CORRECT = 2;

/** Drop the edges. The firmware waits for a wrap after some writes, so one follows each write. */
export function quietenPwm({ pwm }) {
  for (const channel of pwm.channels) {
    channel.alarmA.enable = channel.alarmB.enable = false;
    const wrap = channel.wrap.bind(channel);
    channel.wrap = () => {
      wrap();
      channel.alarmBottom.enable = false;
    };
  }
  const write = pwm.writeUint32.bind(pwm);
  pwm.writeUint32 = (offset, value) => {
    write(offset, value);
    for (const channel of pwm.channels) channel.alarmBottom.enable = true;
  };
}

/** A pin's [frequency, duty], or null if it is not on PWM. */
export function readPwm(mcu, gpio) {
  const { csr, cc, top, timer } = mcu.pwm.channels[(gpio >> 1) & 7];
  if (mcu.gpio[gpio].functionSelect !== FUNCTION_PWM || !(csr & ENABLED)) return null;
  const period = timer.prescaler * (top + 1) * (csr & PHASE_CORRECT ? 2 : 1);
  const level = gpio & 1 ? cc >>> 16 : cc & 0xffff;
  return [mcu.clkSys / period, Math.min(1, level / (top + 1))];
}
