"""Generated from the .proto files beside it by tools/generate_protos.py."""
