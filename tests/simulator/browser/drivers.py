"""WebKit and Firefox, each driven by WebDriver's commands: `send(command, parameters)`."""

import contextlib
import json
import shutil
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import psutil

_MARIONETTES = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(attempt):
    """What it returns, once that is anything and it raises no OSError."""
    for _ in range(1200):
        with contextlib.suppress(OSError):
            if found := attempt():
                return found
        time.sleep(0.1)
    raise TimeoutError


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextlib.contextmanager
def _running(*command):
    started = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        for process in [*started.children(recursive=True), started]:
            with contextlib.suppress(psutil.Error):
                process.terminate()
        started.wait()


def _mini_browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def has_webkit():
    return _mini_browser() and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")


@contextlib.contextmanager
def webkit(_folder):
    port = _free_port()

    def post(path, parameters):
        request = f"http://127.0.0.1:{port}/{path}", json.dumps(parameters).encode()
        with _NO_PROXY.open(*request, timeout=120) as answer:
            return json.load(answer)["value"]

    options = {"binary": str(_mini_browser()), "args": ["--automation"]}
    wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
    with _running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        session = eventually(lambda: post("session", wanted))["sessionId"]
        yield lambda command, parameters: post(f"session/{session}/{command}", parameters)


def has_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextlib.contextmanager
def firefox(folder):
    port = _free_port()
    preferences = f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);'
    (folder / "user.js").write_text(preferences)

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, parameters):
        message = json.dumps([0, 1, f"WebDriver:{_MARIONETTES.get(command, command)}", parameters])
        connection.sendall(f"{len(message)}:{message}".encode())
        *_, error, answer = receive()
        assert not error, error
        return (answer or {}).get("value")

    with (
        _running(has_firefox(), "--headless", "--marionette", "--no-remote", "--profile", folder),
        eventually(lambda: socket.create_connection(("127.0.0.1", port), 120)) as connection,
        connection.makefile("rb") as stream,
    ):
        receive()
        send("NewSession", {})
        yield send
