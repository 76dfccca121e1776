FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1 RUMMY_DATA=/data

WORKDIR /src
COPY requirements/run.txt requirements/run.txt
# The image has no libpq, and on a Raspberry Pi the requirements leave out the wheel that does.
RUN python -m pip install --requirement requirements/run.txt "psycopg[binary]"
COPY . .
RUN python -m pip install --no-deps .

RUN useradd --uid 10001 rummy && install -d -o rummy -m 700 /data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["rummy", "serve", "--host", "0.0.0.0", "--port", "8000"]
