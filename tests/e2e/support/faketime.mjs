// A false wall clock for a server, by libfaketime. The monotonic clock stays true.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

// libfaketime shifts a timerfd's absolute time even on the monotonic clock. That is how Asio sets a timer that is
// already due, so the timer would never fire. Loaded first, this takes the call straight to the kernel.
const TRUE_TIMERFD = `
#include <sys/syscall.h>
#include <unistd.h>
int timerfd_settime(int fd, int flags, const void* value, void* old) {
  return syscall(SYS_timerfd_settime, fd, flags, value, old);
}`;

const folder = mkdtempSync(path.join(tmpdir(), 'daeguk-faketime-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const trueTimerfd = path.join(folder, 'timerfd.so');
execFileSync('cc', ['-shared', '-fPIC', '-o', trueTimerfd, '-xc', '-'], { input: TRUE_TIMERFD });

export class FakeClock {
  #file = path.join(mkdtempSync(path.join(folder, 'clock-')), 'time');

  /** The environment of a process that is to read this clock. */
  env = {
    LD_PRELOAD: `${trueTimerfd} /usr/$LIB/faketime/libfaketimeMT.so.1`, // The loader expands $LIB.
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
    FAKETIME_TIMESTAMP_FILE: this.#file,
    TZ: 'UTC', // libfaketime reads a date as local time.
  };

  constructor() {
    this.shift(0);
  }

  /** From now on it runs so many seconds ahead of the true time. */
  shift(seconds) {
    this.#write(`${seconds < 0 ? '' : '+'}${seconds}`);
  }

  runFrom(date) {
    this.shift(Math.round((new Date(date) - Date.now()) / 1000));
  }

  freezeAt(date) {
    this.#write(new Date(date).toISOString().slice(0, 19).replace('T', ' '));
  }

  #write(setting) {
    writeFileSync(`${this.#file}.new`, `${setting}\n`);
    renameSync(`${this.#file}.new`, this.#file);
  }
}
