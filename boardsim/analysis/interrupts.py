"""Makes Ctrl-C stop a query at once. DuckDB notices no signal while the main thread works on one."""

import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakSet

OPEN_CONNECTIONS: WeakSet[Any] = WeakSet()  # those that the main thread opened


def is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


@contextmanager
def interruptible_queries() -> Iterator[None]:
    """Inside it, an interrupted query raises KeyboardInterrupt."""
    if not is_main_thread():
        yield
        return
    reader, writer = socket.socketpair()  # on Windows, a signal can be written only to a socket
    writer.setblocking(False)
    heard = threading.Event()
    listener = threading.Thread(target=_listen, args=(reader, heard), daemon=True)
    listener.start()
    before = signal.set_wakeup_fd(writer.fileno())
    failure = None
    try:
        yield
    except Exception as error:
        failure = error
    finally:
        signal.set_wakeup_fd(before)
        writer.send(b"\0")  # closing would not end the listener if a forked child holds the socket
        listener.join()
        writer.close()
        reader.close()
    # DuckDB may notice the signal first, so `heard` is read only once the listener has ended.
    if failure and heard.is_set() and "interrupt" in str(failure).lower():
        raise KeyboardInterrupt from failure
    if failure:
        raise failure


def _listen(reader: socket.socket, heard: threading.Event) -> None:
    while number := reader.recv(1)[0]:
        if number in (signal.SIGINT, signal.SIGTERM):
            heard.set()
            for connection in list(OPEN_CONNECTIONS):
                with suppress(Exception):  # it may be closed
                    connection.interrupt()
