"""A real nginx and a real Caddy on loopback, set up from the files in deploy/."""

import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.harness import needs
from tests.harness.certificates import self_signed
from tests.harness.server import ROOT, clean_environment, free_port, wait_until

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    include rummy.conf;
}
"""
CADDY_ON_LOOPBACK = """
	admin off
	default_bind 127.0.0.1
	http_port {http_port}
	https_port {https_port}
	local_certs
	skip_install_trust
"""


@contextmanager
def running(command, url, **options):
    def answers():
        assert process.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(url, verify=False)

    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(answers, "the proxy to start")
            yield
        finally:
            process.kill()


@contextmanager
def nginx(folder, *, http_port, https_port, upstream_port, without=None):
    """`without` names a header that is left out of the configuration."""
    program = needs.program("/usr/sbin/nginx", "nginx", how_to_get="apt-get install nginx-light")
    certificate, _ = self_signed(folder)
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    for theirs, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "https://rummy.example.org": f"https://127.0.0.1:{https_port}",
        "/etc/ssl/rummy": str(folder),
        f"proxy_set_header {without} ": "# ",
    }.items():
        config = config.replace(theirs, ours)
    (folder / "rummy.conf").write_text(config)
    (folder / "nginx.conf").write_text(NGINX)
    command = [program, "-p", folder, "-c", folder / "nginx.conf"]
    with running(command, f"http://127.0.0.1:{http_port}/"):
        yield ssl.create_default_context(cafile=certificate)


@contextmanager
def caddy(folder, *, https_port, upstream_port):
    """Serves https://localhost, and yields the certificate of its own authority."""
    program = needs.program("caddy", how_to_get="apt-get install caddy")
    options = CADDY_ON_LOOPBACK.format(http_port=free_port(), https_port=https_port)
    config = (ROOT / "deploy" / "Caddyfile").read_text().replace("\n{\n", "\n{" + options)
    assert options in config
    (folder / "Caddyfile").write_text(config)
    environment = clean_environment(
        RUMMY_DOMAIN="localhost",
        RUMMY_UPSTREAM=f"127.0.0.1:{upstream_port}",
        XDG_CONFIG_HOME=folder,
        XDG_DATA_HOME=folder,
    )
    url = f"https://localhost:{https_port}/healthz"
    with (
        (folder / "caddy.log").open("w") as log,
        running([program, "run"], url, cwd=folder, env=environment, stderr=log),
    ):
        yield folder / "caddy/pki/authorities/local/root.crt"
