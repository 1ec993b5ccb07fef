# Any Debian image with Node 24.16 or later will do.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS packages
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE}
# ExifTool, which takes the location out of photos, is written in Perl.
RUN apt-get update \
  && apt-get install -y --no-install-recommends perl \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o 1000 -g 1000 -m 700 /data
WORKDIR /app
COPY --from=packages /app/node_modules node_modules
COPY package.json astro.config.mjs tsconfig.json ./
COPY shared shared
COPY site site
COPY booking-service booking-service
COPY scripts scripts
COPY studio/sample studio/sample
RUN ln -s /app/scripts/launcher/longleaf.mjs /usr/local/bin/longleaf

ENV NODE_ENV=production HOST=0.0.0.0 PORT=4321 DATA_DIR=/data MALLOC_ARENA_MAX=2
USER 1000:1000
VOLUME /data
EXPOSE 4321
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["longleaf"]
CMD ["start"]
