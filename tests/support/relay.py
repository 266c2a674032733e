"""A TCP relay on loopback that a test can cut, as a network would."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target_port)) as target:
            other = {self.request: target, target: self.request}
            while not self.server.cut:
                for end in select.select(list(other), [], [], 0.05)[0]:
                    if self.server.cut or not (data := end.recv(65536)):
                        return
                    other[end].sendall(data)


@contextmanager
def relay(url):
    """Yields an object with the relay's `url`. While its `cut` is true, every connection drops."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Pipe) as server:
        server.target_port, server.cut = int(url.rpartition(":")[2]), False
        server.url = f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.cut = True
            server.shutdown()
