import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Answer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answers = self.server.answers.get(self.path, [404])
        match answers.pop(0) if len(answers) > 1 else answers[0]:
            case int(status):
                self.send_error(status)
            case bytes(body):
                self.begin(200, {"Content-Length": len(body)}, body)
            case ("redirect", path):
                self.begin(302, {"Location": path, "Content-Length": 0})
            case ("cut", body):
                self.begin(200, {"Content-Length": len(body)}, body[: len(body) // 2])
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
        self.answers, self.asked, self.connections = {}, [], 0
        self.closing = threading.Event()

    def verify_request(self, *_):
        self.connections += 1
        return True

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
