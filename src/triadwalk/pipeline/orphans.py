"""A process whose run was killed must not go on writing into the folder."""

import os
import threading
import time

import psutil

SHELLS = ("bash", "sh")


def exit_with_parent() -> None:
    """End this process as soon as the one that started it, through a shell or not, has ended."""
    parents = psutil.Process().parents()
    parent = next((parent for parent in parents if parent.name() not in SHELLS), None)

    def watch(parent: psutil.Process) -> None:
        try:
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        finally:
            os._exit(1)

    if parent:
        threading.Thread(target=watch, args=[parent], daemon=True).start()
