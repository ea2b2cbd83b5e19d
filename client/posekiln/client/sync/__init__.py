"""The blocking client, which tools/generate_sync_client.py writes from the asyncio one."""
