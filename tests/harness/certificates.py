import subprocess

from tests.harness import needs


def self_signed(folder):
    """Makes a certificate for 127.0.0.1, and returns its file and its key's."""
    openssl = needs.program("openssl", how_to_get="apt-get install openssl")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([openssl, *request.split(), *names], cwd=folder, check=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
