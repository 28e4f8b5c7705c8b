# podman build -t must-analyze .
# The base image needs Node.js 20.15 or later, npm and a shell. The step for ci-operator also needs bash and curl.
ARG BASE_IMAGE=registry.access.redhat.com/ubi9/nodejs-22-minimal

FROM ${BASE_IMAGE} AS build
USER 0
WORKDIR /src
COPY . .
RUN npm pack --silent && npm install --global --prefix /out ./must-analyze-*.tgz && chmod -R a+rX /out

FROM ${BASE_IMAGE}
USER 0
COPY --from=build /out/ /usr/local/
# OpenShift starts a container under a user id of its own choice, which has no name and no home.
RUN mkdir -p /work && chmod 1777 /work
ENV HOME=/tmp
WORKDIR /work
USER 1001
# CI systems start a shell in the image, so the command is not the entry point.
ENTRYPOINT []
CMD ["must-analyze", "--help"]
