import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Answer(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # It keeps connections open.
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.times.append(time.monotonic())
        self.server.agent = self.headers["User-Agent"]
        answers = self.server.answers.get(self.path, [404])
        match answers.pop(0) if len(answers) > 1 else answers[0]:
            case int(status):
                self.begin(status, {"Content-Length": 5}, b"Sorry")
            case ("wait", retry_after):
                self.begin(429, {"Retry-After": retry_after, "Content-Length": 0})
            case ("gzip", body):
                self.begin(200, {"Content-Encoding": "gzip", "Content-Length": len(body)}, body)
            case ("announce", length):
                self.begin(200, {"Content-Length": length})
            case "endless":
                self.begin(200, {"Connection": "close"})
                with suppress(OSError):
                    while True:
                        self.wfile.write(bytes(1 << 16))
            case bytes(body):
                self.begin(200, {"Content-Length": len(body)}, body)
            case ("redirect", path):
                self.begin(302, {"Location": path, "Content-Length": 0})
            case ("cut", body):
                self.begin(200, {"Content-Length": len(body)}, body[: len(body) // 2])
                self.close_connection = True
            case ("stall in body", body):
                self.begin(200, {"Content-Length": len(body)}, body[: len(body) // 2])
                self.server.closing.wait()
            case "stall":
                self.server.closing.wait()

    def begin(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Answer)
        self.answers, self.asked, self.times, self.connections = {}, [], [], 0
        self.closing = threading.Event()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """A client that hangs up is what many tests are about."""

    def serve(self, path, *answers):
        """Give these answers in turn, and the last from then on. Return the URL."""
        self.answers[path] = list(answers)
        return self.url(path)

    def url(self, path):
        return f"http://127.0.0.1:{self.server_port}{path}"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
