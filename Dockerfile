FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
# The data folder, not DATABASE_URL, which an empty line in --env-file would override.
ENV NODE_ENV=production XDG_DATA_HOME=/data
COPY --from=build /app/package.json /app/.env.example /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/assets /app/assets
COPY --from=build /app/dist /app/dist
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENTRYPOINT ["node", "/app/dist/src/cli/main.js"]
CMD ["bot"]
