"""Run the application under uvicorn."""

import contextlib
import errno
import gc
import socket
import sys
from collections.abc import Callable, Sequence

import uvicorn
import websockets  # noqa: F401 (without it uvicorn would start, and refuse every socket)

from ..settings import Settings
from .app import create_app
from .connections import BoundedHttp

LARGEST_SOCKET_MESSAGE = 1024
UNREAD_SECONDS = 60
SPARE_FILES = 4096
OBJECTS_BETWEEN_COLLECTIONS = 20_000


class AnnouncingServer(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Collections pause every game: keep them rare, and out of the libraries' objects.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        if self.started:
            self.on_ready()


def listen_on(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0])  # IPv4 if there is a choice
        both_kinds = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both_kinds)
    except (OSError, UnicodeError) as error:
        cause = str(error.args[-1]).partition(" (while attempting")[0]
        if error.args[0] == errno.EADDRINUSE:  # Windows' own words do not say so
            cause = "Address already in use"
        raise ValueError(f"cannot listen on {host}, port {port}: {cause}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # a client that never reads cannot be closed politely
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def allow_open_files(count: int) -> None:
    """The usual limit of 1,024 is less than one busy evening needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def serve(
    settings: Settings,
    host: str,
    port: int,
    *,
    trusted_proxies: Sequence[str],
    access_log: bool,
    on_ready: Callable[[str, str], None],
) -> None:
    """Serve until interrupted. `on_ready` gets the page's address and the database's."""
    with listen_on(host, port) as listener:
        app = create_app(settings)
        config = uvicorn.Config(
            app,
            http=BoundedHttp,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_per_message_deflate=False,
            root_path=settings.root_path,
            forwarded_allow_ips=list(trusted_proxies),
            log_level="info" if access_log else "warning",
            access_log=access_log,
            server_header=False,
            timeout_keep_alive=settings.keep_alive_seconds,
            timeout_graceful_shutdown=5,
        )
        allow_open_files(2 * settings.max_sockets + SPARE_FILES)
        sys.setswitchinterval(0.001)  # the database's thread needs the GIL after each statement
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        server = AnnouncingServer(config)
        server.on_ready = lambda: on_ready(address, app.state.database)
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])
