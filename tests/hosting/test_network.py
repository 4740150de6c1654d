"""Which addresses are allowed, HTTPS, and the proxy of docs/teaching/hosting.md. Only loopback is ever listened on."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from judge.errors import UsageError
from judge.web.hosted.network import Network
from judge.web.listener import MAX_ANONYMOUS, Listener

DOCS = Path(__file__).parents[2] / "docs/teaching/hosting.md"


@pytest.fixture
def certificate(tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*command.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    return cert, key


@pytest.mark.parametrize(
    ("network", "reason"),
    [
        (Network("0.0.0.0"), "plain HTTP"),
        (Network("192.0.2.1", "http://exam.example.org"), "plain HTTP"),
        (Network(url="http://exam.example.org"), "plain HTTP"),
        (Network("exam.example.org"), "IP address"),
        (Network(url="exam.example.org"), "--url takes"),
        (Network(url="https://example.org/exam"), "no path"),
        (Network("0.0.0.0", cert=Path("missing.pem")), "cannot be used"),
    ],
)
def test_an_unsafe_or_unusable_address_is_refused(network, reason):
    with pytest.raises(UsageError, match=reason):
        network.check()


@pytest.mark.parametrize(
    ("network", "origin"),
    [
        (Network(), "http://127.0.0.1:8000"),
        (Network("::1"), "http://[::1]:8000"),
        (Network("192.0.2.1", closed=True), "http://192.0.2.1:8000"),
        (Network("0.0.0.0", "https://Exam.example.org:443/"), "https://exam.example.org"),
    ],
)
def test_links_start_with_the_origin_as_a_browser_writes_it(network, origin):
    network.check()
    assert network.origin(8000) == origin


@pytest.mark.exhaustive
def test_https_works_past_a_crowd_of_idle_connections(server, spec, certificate):
    with Listener("127.0.0.1", 0) as free:  # it also raises this process's limit on open files
        port = free.port
    cert, key = certificate
    server.write([spec()]).start(
        "--cert", cert, "--key", key, "--port", port, "--url", f"https://localhost:{port}"
    )
    trusting = ssl.create_default_context(cafile=cert)
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", port), 120))
            for _ in range(MAX_ANONYMOUS + 50)
        ]
        assert server.person("Ada", verify=trusting).judged(server.RIGHT)["score"] == 100
        assert idle[0].recv(1) == b""
    server.stop()


@pytest.mark.exhaustive
def test_the_documented_proxy_serves_an_exam(server, spec, certificate, tmp_path, eventually):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or pytest.skip("nginx is not installed")
    with Listener("127.0.0.1", 0) as one, Listener("127.0.0.1", 0) as other:
        public, private = one.port, other.port
    site = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.S)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{public}").replace(":8000", f":{private}")
    site = re.sub(
        r"/\S+/privkey.pem", str(certificate[1]), re.sub(r"/\S+/fullchain.pem", str(certificate[0]), site)
    )
    folders = "".join(
        f"{name}_temp_path {tmp_path};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    config = tmp_path / "nginx.conf"
    config.write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log {tmp_path}/log; {folders} {site} }}"
    )
    origin = f"https://localhost:{public}"
    server.write([spec()]).start("--port", private, "--url", origin)
    with subprocess.Popen([nginx, "-e", tmp_path / "errors", "-c", config]) as proxy:
        try:
            eventually((tmp_path / "pid").exists)
            ada = server.person("Ada", verify=ssl.create_default_context(cafile=certificate[0]))
            ada.headers["Origin"] = origin
            assert ada.link.startswith(origin) and ada.judged(server.RIGHT + "#" * 200_000)["score"] == 100
            assert ada.get("/api/status", headers={"Origin": "https://other.example"}).status_code == 403
            assert ada.token not in (tmp_path / "log").read_text()
        finally:
            proxy.terminate()
