"""Just enough of protobuf's wire format to pass encoded messages on without parsing them."""


def varint(value: int) -> bytes:
    encoded = bytearray()
    while value > 0x7F:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)


def field_header(number: int, size: int) -> bytes:
    """Return the tag and length that precede a message, string or packed field of `size` bytes."""
    return varint(number << 3 | 2) + varint(size)


def field(number: int, payload: bytes) -> bytes:
    return field_header(number, len(payload)) + payload
