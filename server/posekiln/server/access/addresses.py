"""Finds the IP address that identifies a caller with no token, for rate limits."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import unquote, urlsplit

_IPV6_PREFIX_BITS = 64  # one IPv6 customer has at least this whole network


def client_address(peer: str, forwarded_for: str, proxies: int) -> str:
    """Each proxy appends its client's address, so only the last `proxies` hops can be trusted."""
    hops = [hop.strip() for hop in forwarded_for.split(",") if hop.strip()]
    text = hops[-proxies] if 0 < proxies <= len(hops) else unquote(peer)
    try:
        has_brackets_or_port = text.startswith("[") or text.count(":") == 1
        address = ip_address(urlsplit(f"//{text}").hostname or "" if has_brackets_or_port else text)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        network = IPv6Network((int(address), _IPV6_PREFIX_BITS), strict=False)
        return str(address.ipv4_mapped or network)
    return str(address)
