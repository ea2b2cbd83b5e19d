"""Runs a program, and stops it when its parent process dies, however that happens.

Run as `python parent_watchdog.py SCRATCH PROGRAM ARGUMENT...`, with a pipe from the parent as
standard input. The kernel closes that pipe even after `kill -9`, on Linux and macOS alike.
"""

import os
import shutil
import signal
import sys


def main(scratch: str, *command: str) -> None:
    program = os.getpid()
    if os.fork():
        os.execv(command[0], command)
    os.closerange(3, 1024)  # only the program should hold the data folder's lock
    sys.stdin.buffer.read()
    if os.getppid() == program:
        os.kill(program, signal.SIGTERM)
        shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
