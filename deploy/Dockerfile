# From the top of the checkout: docker build -f deploy/Dockerfile -t chessling .
FROM python:3.13 AS build
WORKDIR /src
COPY . .
# The build fails here, not quietly later, if the search did not compile.
RUN python -m venv /opt/chessling \
    && /opt/chessling/bin/pip install --no-cache-dir '.[fast,postgres]' \
    && /opt/chessling/bin/python -I -c 'from chessling.computer import COMPILED; assert COMPILED'

FROM python:3.13-slim
COPY --from=build /opt/chessling /opt/chessling
RUN useradd --uid 10001 --home-dir /data --create-home chessling
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/chessling/bin:$PATH \
    DATABASE_URL=sqlite:////data/chessling.db \
    HTTP_PORT=9100 \
    WEB_HOST=0.0.0.0
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"HTTP_PORT\"]}/healthz')"]
ENTRYPOINT ["chessling"]
CMD ["run"]
