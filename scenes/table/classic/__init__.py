"""What the table has for the classic game, played alone or among rivals."""
