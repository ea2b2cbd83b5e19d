"""What each kind of work costs a caller. The unit is the CPU time of one plain spawn.

The gate charges what a method declares with `@costs`, and the bytes of every message. The other
prices are for work whose size is only known once the store or a cache has answered. The code that
does such work reports it, so every method that uses that code is charged alike.
"""

# Messages. A byte is priced at the worst case for parsing or sending it.
PARSED_BYTE = 1 / 2**13
SENT_BYTE = 1 / 2**15
JSON_VALUE_PARSED = 1 / 1000
JSON_VALUE_CONVERTED = 1 / 80

# Characters
CHARACTER_CHECK = 0.3
CHARACTER_ENTRY = 1 / 150
CHARACTER_BYTE = 1 / 4096
LEGACY_VALUE_READ = 1 / 150
LEGACY_BYTE_WRITTEN = 1 / 2**11
IMPORTED_RECORD = 2
MOVED_BYTE = 1 / 2**16
MOVED_REVISION = 1 / 20

# Backups
RESTORED_ENTRY = 1
RESTORED_GRANT = 1 / 200

# The wardrobe
WARDROBE_BYTE = 1 / 20_000
RULE_CHECK = 1 / 20
TINTED_PART = 1 / 50
ORDERED_SKIN = 1 / 500

# Packs and portraits
PACK_PAGE = 1
INFLATED_BYTE = 1 / 4000
PORTRAIT = 100
PORTRAIT_PIXEL = 1 / 1500

# Spawns
PLACED_RUN = 6
FAILED_SPAWN = 0.3
LONG_SPRITE_NAME = 20
# A frame's first spawn, for each part and for each number of its vertices
PART = 0.06
PART_VELOCITY = 0.1
PART_PIECE = 0.6
PART_BODY = 0.8
VERTEX_NUMBER = 0.003
