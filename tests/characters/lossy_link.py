"""A link to a test's own Redis that can lose the replies to scripts which have run."""

import socket
import socketserver
import threading
from contextlib import suppress


class LossyLink(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, redis_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.redis_port = redis_port
        self.url = f"redis://127.0.0.1:{self.server_address[1]}"
        self.marker, self.to_lose = b"", 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def lose(self, marker, times):
        """Lose the replies to the next scripts whose arguments hold `marker`."""
        self.marker, self.to_lose = marker.encode(), times

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    doomed = False

    def handle(self):
        link = self.server
        with socket.create_connection(("127.0.0.1", link.redis_port)) as redis, suppress(OSError):
            threading.Thread(target=self.pass_replies, args=[redis], daemon=True).start()
            while data := self.request.recv(65536):
                if link.to_lose and b"EVAL" in data and link.marker in data:
                    self.doomed = True
                redis.sendall(data)

    def pass_replies(self, redis):
        with suppress(OSError):
            while data := redis.recv(65536):
                if self.doomed and not data.startswith(b"-NOSCRIPT"):
                    self.server.to_lose -= 1
                    self.request.shutdown(socket.SHUT_RDWR)
                    return
                self.request.sendall(data)
