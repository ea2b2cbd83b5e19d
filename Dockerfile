FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/posekiln \
 && /opt/posekiln/bin/pip install --no-cache-dir --constraint constraints.txt ".[tracing]"

FROM python:3.11-slim
COPY --from=build /opt/posekiln /opt/posekiln
ENV PATH=/opt/posekiln/bin:$PATH
# A number, so that Kubernetes can tell that it is not root. It owns no file.
USER 10001:10001
EXPOSE 50051 8080 9464
ENTRYPOINT ["posekiln"]
# It refuses to start without POSEKILN_REDIS, and without auth unless told to by name.
CMD ["serve", "--host", "0.0.0.0", "--http-port", "8080"]
