#!/bin/sh
# Installs this clone as a service that starts with the machine. Run it again to upgrade.
set -eu
umask 022
cd "$(dirname "$0")/.."

refuse() {
    echo "$1" >&2
    exit 2
}

# The name may be pasted as an address.
name=$(printf %s "${1-}" | tr '[:upper:]' '[:lower:]' | sed -E 's|^https?://||; s|\.?/*$||')
if [ -n "$name" ] || [ ! -e /etc/rummy.env ]; then
    printf %s "$name" | grep -Eqx '[a-z0-9-]+(\.[a-z0-9-]+)+' ||
        refuse "Give the site's name, like this: sudo deploy/install.sh rummy.example.org"
fi
[ "$(id -u)" = 0 ] || refuse "This needs root. Put sudo before it."
python3 -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' ||
    refuse "Rummy needs Python 3.11 to 3.14, as in Debian 12 or Ubuntu 24.04 and later."

id rummy >/dev/null 2>&1 || useradd --system --user-group --home-dir /var/lib/rummy rummy
install -d -o rummy -g rummy -m 700 /var/lib/rummy

# A running server must not meet half-changed code. If pip fails, run this again.
[ ! -e /etc/systemd/system/rummy.service ] || systemctl stop rummy
python3 -m venv --clear /opt/rummy
/opt/rummy/bin/pip install --quiet --disable-pip-version-check --requirement requirements/run.txt .

[ -e /etc/rummy.env ] || install -g rummy -m 640 deploy/rummy.env /etc/rummy.env
[ -z "$name" ] || sed -i "s|^RUMMY_URL=.*|RUMMY_URL='https://$name'|" /etc/rummy.env
install deploy/rummy /usr/local/bin/rummy
install -m 644 deploy/rummy.service /etc/systemd/system/rummy.service

# Here, so that a mistake in the settings is shown, and not only logged.
/usr/local/bin/rummy migrate --verbosity 0
systemctl daemon-reload
systemctl enable --quiet --now rummy
echo "Rummy is installed, with its settings in /etc/rummy.env. To test it: rummy check --deploy"
