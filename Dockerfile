FROM python:3.11-slim-trixie

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1 RUMMY_DATA=/data

RUN [ "$(getconf LONG_BIT)" = 64 ] || { echo "This image needs a 64-bit system. On a Raspberry Pi, install the 64-bit Raspberry Pi OS." >&2; exit 1; }
# On a Raspberry Pi, pip gets PostgreSQL's driver without its client library.
RUN apt-get update && apt-get install --yes --no-install-recommends libpq5 && rm -r /var/lib/apt/lists/*

WORKDIR /src
COPY requirements/run.txt requirements/run.txt
RUN python -m pip install --requirement requirements/run.txt
COPY . .
RUN python -m pip install --no-deps .

RUN useradd --uid 10001 rummy && install -d -o rummy -m 700 /data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["rummy", "serve", "--host", "0.0.0.0", "--port", "8000"]
