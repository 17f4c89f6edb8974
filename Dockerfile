FROM node:24.16.0-bookworm-slim AS base
WORKDIR /src
COPY package.json package-lock.json .npmrc ./

FROM base AS packages
# The lock holds the better-sqlite3 that Node.js 20 needs. Naming it takes the one that comes compiled.
RUN npm ci --omit=dev --ignore-scripts \
  && npm install better-sqlite3 --no-save --omit=dev --ignore-scripts

FROM base AS build
RUN npm ci --ignore-scripts
COPY . .
# npm decides what is shipped, from "files" in package.json.
RUN npm run build && npm pack --ignore-scripts && tar -xzf rollbook-*.tgz

FROM node:24.16.0-bookworm-slim
WORKDIR /app
COPY --from=packages /src/node_modules node_modules
COPY --from=build /src/package .
RUN ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/rollbook \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production ROLLBOOK_HOST=0.0.0.0 ROLLBOOK_PORT=4000 ROLLBOOK_DATA=/data
# Shorter pauses for garbage collection. See docs/operators/capacity.md.
ENV NODE_OPTIONS=--max-semi-space-size=16
# The image's "node" user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ROLLBOOK_PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["rollbook"]
CMD ["serve"]
