"""The least that a web host may be: files under a sub-path, with no rewrites and few types."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SUB_PATH = "/school/~class%204/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
TYPES[".svg"] = "image/svg+xml"


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        host.asked.append(path)
        if host.drops(path):
            return
        file = host.folder / (path.removeprefix(SUB_PATH) or "index.html")
        if not path.startswith(SUB_PATH) or not file.is_file():
            host.not_found.append(path)
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(file.stat().st_size))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages sends
        self.end_headers()
        self.wfile.write(file.read_bytes())

    def log_message(self, *arguments):
        pass


class StaticHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Files)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.folder, self.asked, self.not_found = folder, [], []
        self.drops = lambda path: False  # whether to hang up on a request

    def address_of(self, link):
        """The site's address for one of the server's, such as /play#now."""
        if not link.startswith("/"):
            return link
        parts = urlsplit(link)
        file = parts.path[1:] and f"{parts.path[1:]}.html"
        return self.url + parts._replace(path=file).geturl()

    def handle_error(self, request, client_address):
        """A browser may leave in the middle of a download."""


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        yield host
        host.shutdown()
