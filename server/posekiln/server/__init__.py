"""The gRPC services and their transports."""
