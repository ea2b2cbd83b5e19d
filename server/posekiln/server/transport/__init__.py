"""The gRPC and HTTP transports, the checks that every call passes (the gate), and health."""
